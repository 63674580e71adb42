import { el, fill, icon, iconButton } from "../base/dom.js";
import { count } from "../base/words.js";

/** Steps a second. */
const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, 10000];
const LONGEST_GLIDE = 600;
const SECONDS_TO_PLAY = 40;

/** @type {WeakMap<Element, Transport>} */
const transports = new WeakMap();

/** The controls that move through steps or moves. The one on the page has the keyboard. */
export class Transport {
  position = 0;
  length = 0;
  #noun;
  #onMove;
  #frame = 0;
  #isPlaying = false;
  #speedIsChosen = false;
  #play = el("button", {
    className: "play",
    type: "button",
    onclick: () => this.#setPlaying(!this.#isPlaying),
  });
  #slider = el("input", {
    type: "range",
    min: 0,
    ariaLabel: "Position",
    oninput: () => this.seek(this.#slider.valueAsNumber),
  });
  #place = el("output", "place");
  #speed = el(
    "select",
    { ariaLabel: "Speed", title: "Speed (+ and −)", onchange: () => (this.#speedIsChosen = true) },
    SPEEDS.map((speed) => el("option", { value: speed }, `${speed < 1 ? "½" : count(speed)} / s`)),
  );

  /**
   * @param {string} noun what it counts
   * @param {(glide: number) => void} onMove told for how many milliseconds to animate
   */
  constructor(noun, onMove) {
    this.#noun = noun;
    this.#onMove = onMove;
    this.element = el(
      "div",
      "transport",
      iconButton("first", "To the start (Home)", () => this.seek(0)),
      iconButton("back", "Step back (←)", () => this.seek(this.position - 1)),
      this.#play,
      iconButton("next", "Step (→)", () => this.seek(this.position + 1)),
      iconButton("last", "To the end (End)", () => this.seek(this.length)),
      this.#slider,
      this.#place,
      this.#speed,
    );
    transports.set(this.element, this);
    this.#setPlaying(false);
  }

  /** @param {number} length */
  resize(length) {
    this.length = length;
    this.position = Math.min(this.position, length);
    this.#slider.max = `${length}`;
    if (!this.#isPlaying) this.pace(length);
    this.#show();
  }

  /**
   * Sets a speed that suits so many steps, unless the user has chosen one.
   * @param {number} steps
   */
  pace(steps) {
    if (this.#speedIsChosen) return;
    this.#speed.value = `${SPEEDS.slice(1).find((speed) => speed * SECONDS_TO_PLAY >= steps) ?? SPEEDS.at(-1)}`;
  }

  /** @param {number} position */
  seek(position) {
    this.#setPlaying(false);
    this.#move(position, LONGEST_GLIDE * 0.6);
  }

  /** @param {KeyboardEvent} event */
  press({ key, shiftKey }) {
    const stride = shiftKey ? Math.max(10, Math.round(this.length / 20)) : 1;
    const places = {
      ArrowRight: this.position + stride,
      ArrowLeft: this.position - stride,
      Home: 0,
      End: this.length,
    };
    if (key in places) {
      this.seek(places[/** @type {keyof typeof places} */ (key)]);
    } else if (key === " ") {
      this.#setPlaying(!this.#isPlaying);
    } else if (["+", "=", "-"].includes(key)) {
      this.#speed.selectedIndex = Math.max(
        0,
        Math.min(SPEEDS.length - 1, this.#speed.selectedIndex + (key === "-" ? -1 : 1)),
      );
      this.#speedIsChosen = true;
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {number} wanted
   * @param {number} glide
   */
  #move(wanted, glide) {
    const position = Math.max(0, Math.min(this.length, wanted));
    const isNeighbour = Math.abs(position - this.position) === 1;
    this.position = position;
    this.#show();
    this.#onMove(isNeighbour ? glide : 0);
  }

  #show() {
    this.#slider.value = `${this.position}`;
    this.#place.textContent = `${this.#noun} ${count(this.position)} of ${count(this.length)}`;
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    cancelAnimationFrame(this.#frame);
    if (isPlaying !== this.#isPlaying || !this.#play.firstChild)
      fill(this.#play, icon(isPlaying ? "pause" : "play"));
    this.#isPlaying = isPlaying;
    this.#play.title = this.#play.ariaLabel = isPlaying ? "Pause (Space)" : "Play (Space)";
    if (!isPlaying) return;
    if (this.position === this.length) this.#move(0, 0);
    let last = performance.now();
    let owed = 0.8;
    const tick = () => {
      const speed = Number(this.#speed.value);
      owed += (Math.min(250, performance.now() - last) * speed) / 1000;
      last = performance.now();
      if (owed >= 1)
        this.#move(
          this.position + Math.floor(owed),
          speed > 5 ? 0 : Math.min(LONGEST_GLIDE, 800 / speed),
        );
      owed %= 1;
      if (this.position === this.length || !this.#play.isConnected) this.#setPlaying(false);
      else this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isTaken = target.matches(
    event.key === " "
      ? "input:not([type=range]), select, button, summary"
      : "input:not([type=range]), select",
  );
  const shown = document.querySelector(".transport");
  if (
    !isTaken &&
    !event.ctrlKey &&
    !event.metaKey &&
    !event.altKey &&
    shown &&
    transports.get(shown)?.press(event)
  ) {
    event.preventDefault();
  }
});
