import { el, fill, panel } from "../base/dom.js";
import { cost, count } from "../base/words.js";
import { hasThumbnails } from "../pictures/gallery.js";
import { Stage, thumbnail } from "./stage.js";
import { Transport } from "./transport.js";

/** @import { Exhibit, Plan } from "../model/run.js" */

/** A long plan is listed a page at a time. */
const PAGE = 60;

/** A plan played move by move, beside the list of its moves. */
export class Playback {
  /** @type {Exhibit | null} */
  #exhibit = null;
  /** @type {Plan | null} */
  #plan = null;
  #page = -1;
  #stage = new Stage();
  #title = el("span");
  #menu = el("span");
  #moves = el("ol", "filmstrip scroll");
  #sentence = el("p", { className: "sentence", role: "status" });
  #transport = new Transport("move", (glide) => this.#draw(glide * 1.6));
  element = el(
    "div",
    "playback",
    panel("picture", this.#title, this.#menu, this.#stage.element),
    panel("moves", "Moves", null, this.#moves),
    el("footer", "panel console", this.#sentence, this.#transport.element),
  );

  /** @param {Exhibit} exhibit */
  show(exhibit) {
    const { plans } = exhibit;
    const plan = plans.find((each) => each === this.#plan) ?? plans[0];
    this.#exhibit = exhibit;
    const menu = el("select", {
      ariaLabel: "Solution",
      onchange: () => this.#choose(plans[menu.selectedIndex]),
    });
    plans.forEach((each) => menu.add(new Option(each.title, "", false, each === plan)));
    fill(this.#menu, plans.length > 1 && menu);
    if (plan !== this.#plan) this.#choose(plan);
  }

  /** @param {Plan} plan */
  #choose(plan) {
    this.#plan = plan;
    this.#page = -1;
    this.#title.textContent = plan.title;
    this.#transport.resize(plan.states.length - 1);
    this.#transport.seek(0);
  }

  /** @param {number} glide */
  #draw(glide) {
    const scene = this.#exhibit?.scene;
    if (!this.#plan || !scene) return;
    const { states, length } = this.#plan;
    const { position } = this.#transport;
    const state = states[position];
    const trails = [states.slice(0, position + 1).map((each) => each.picture)];
    this.#stage.show(
      scene,
      state,
      {
        trails,
        isSolution: this.#plan.title.startsWith("Solution"),
        before: states[position - 1]?.picture,
      },
      glide,
    );
    const isLast = position === states.length - 1;
    const numberOf = (/** @type {number} */ index) =>
      index === states.length - 1 ? length : index;
    const skipped =
      isLast && length > position
        ? ` The ${count(length - position, "move")} before it are left out.`
        : "";
    const total = isLast
      ? ` That makes ${count(length, "move")} at cost ${cost(this.#plan.cost)}.`
      : "";
    this.#sentence.textContent =
      (position
        ? `Move ${count(numberOf(position))}, “${state.action}”, leads to “${state.state}”.`
        : `The start is “${state.state}”.`) +
      skipped +
      total;

    const page = Math.floor(position / PAGE);
    if (page !== this.#page) {
      this.#page = page;
      this.#moves.classList.toggle("pictured", hasThumbnails(scene));
      const items = states.slice(page * PAGE, (page + 1) * PAGE).map((each, place) => {
        const index = page * PAGE + place;
        const move = el(
          "span",
          "move",
          el("b", {}, index ? count(numberOf(index)) : "start"),
          " ",
          each.action,
        );
        const shown = hasThumbnails(scene)
          ? thumbnail(scene, each, {
              trails: [states.slice(0, index + 1).map(({ picture }) => picture)],
            })
          : el("span", "muted", each.state);
        return el(
          "li",
          {},
          el(
            "button",
            {
              type: "button",
              title: each.action ?? "",
              onclick: () => this.#transport.seek(index),
            },
            move,
            shown,
          ),
        );
      });
      const more = states.length - (page + 1) * PAGE;
      fill(this.#moves, items, more > 0 && el("li", "muted more", `and ${count(more)} more`));
    }
    [...this.#moves.children].forEach(
      (item, place) => (item.ariaCurrent = `${place === position % PAGE}`),
    );
    this.#moves.children[position % PAGE].scrollIntoView({ block: "nearest" });
  }
}
