import { download, el, iconButton, panel, switcher } from "../base/dom.js";
import { Pen } from "../base/pen.js";
import { Surface } from "../base/surface.js";
import { colour } from "../base/theme.js";
import { Cards, MOST_CARDS } from "./tree-cards.js";
import { Dots } from "./tree-dots.js";

/** @import { Point } from "../base/pen.js" */
/** @import { Json, Step, Trace, TreeNode } from "../model/trace.js" */
/** @import { Rule } from "../model/rules.js" */

/** Below this the figures on a card cannot be read. */
const LEGIBLE = 0.8;
const LARGEST = 1.25;
/** A saved picture stays within what any browser's canvas holds. */
const [LONGEST_SIDE, MOST_PIXELS] = [16_000, 16e6];
/** @type {Point} */
const SAVED_DOTS = [1200, 700];

/** @param {string[]} keys */
export function legend(...keys) {
  return el(
    "div",
    "legend",
    keys.map((key) => el("span", `key ${key.replace(" ", "-")}`, key)),
  );
}

/** The search tree, which grows step by step. It can be dragged and zoomed. */
export class Tree {
  /** @type {{trace: Trace, step: Step, scene: Json, rule: Rule} | null} */
  #shown = null;
  /** @type {Cards | null} */
  #cards = null;
  /** @type {Dots | null} */
  #dots = null;
  #camera = d3.zoomIdentity;
  #formerCamera = d3.zoomIdentity;
  #isWhole;
  #isSteered = false;
  #surface = new Surface((pen, width, height, progress) =>
    this.#draw(pen, [width, height], progress),
  );
  #zoom = /** @type {d3.ZoomBehavior<HTMLCanvasElement, unknown>} */ (d3.zoom()).scaleExtent([
    0.05, 3,
  ]);
  #partial = el("span", { className: "muted aside", hidden: true }, "(only the last levels)");

  /**
   * @param {boolean} isWhole whether it begins with all of the tree in sight
   * @param {(node: TreeNode) => void} onPick
   */
  constructor(isWhole, onPick) {
    this.#isWhole = isWhole;
    const { canvas } = this.#surface;
    canvas.ariaLabel = "The search tree";
    this.#zoom
      .filter((event) => !!this.#cards && !event.button)
      .on("zoom", ({ transform, sourceEvent }) => {
        if (!sourceEvent) return;
        this.#camera = transform;
        this.#isSteered = true;
        this.#surface.refresh();
      });
    d3.select(canvas).call(this.#zoom).on("dblclick.zoom", null);
    canvas.onclick = ({ offsetX, offsetY }) => {
      const node = this.#cards?.cardAt(this.#camera.invert([offsetX, offsetY]))?.node;
      if (node) onPick(node);
    };
    const framing = switcher(["Follow", "Whole"], isWhole ? "Whole" : "Follow", (choice) => {
      this.#isWhole = choice === "Whole";
      this.#isSteered = false;
      if (this.#shown) this.show(this.#shown, 0);
    });
    const keys = legend("current", "frontier", "expanded", "former parent", "solution");
    keys.append(this.#partial);
    this.element = panel(
      "tree",
      "Search tree",
      [
        framing,
        iconButton("save", "Save the whole tree at this step as a picture", () => this.#save()),
      ],
      this.#surface.element,
      keys,
    );
  }

  /**
   * @param {{trace: Trace, step: Step, scene: Json, rule: Rule}} shown
   * @param {number} glide
   */
  show(shown, glide) {
    const { trace, step, scene, rule } = shown;
    const isDotted = this.#isWhole && step.endNode - step.firstNode > MOST_CARDS;
    this.#cards = isDotted ? null : new Cards(trace, step, scene, rule, glide ? this.#cards : null);
    // A tree that the user has moved stays put, unless its cards are laid out anew at each step.
    this.#isSteered &&=
      trace === this.#shown?.trace && (step === this.#shown.step || !this.#cards?.isPartial);
    this.#shown = shown;
    this.#formerCamera = this.#camera;
    this.#partial.hidden = !this.#cards?.isPartial;
    this.#surface.refresh(isDotted ? 0 : glide);
  }

  #save() {
    if (!this.#shown) return;
    const { trace, step, scene, rule } = this.#shown;
    const cards = new Cards(trace, step, scene, rule, null);
    const [left, top, right, bottom] = cards.isPartial ? [0, 0, ...SAVED_DOTS] : cards.bounds();
    const [width, height] = [right - left, bottom - top];
    const scale = Math.min(
      2 * devicePixelRatio,
      LONGEST_SIDE / Math.max(width, height),
      Math.sqrt(MOST_PIXELS / width / height),
    );
    const canvas = el("canvas", { width: width * scale, height: height * scale });
    const pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
    pen.box(0, 0, canvas.width, canvas.height, 0, { fill: colour.panel });
    pen.at(-left * scale, -top * scale, scale, () =>
      cards.isPartial
        ? new Dots(trace, step).draw(pen, SAVED_DOTS, step)
        : cards.draw(pen, 1, () => true),
    );
    canvas.toBlob((picture) => picture && download(`wend-tree-step-${step.number}.png`, picture));
  }

  /**
   * All of the cards if they can be read so, and else those around the current one.
   * @param {Cards} cards
   * @param {Point} room
   */
  #aim(cards, room) {
    const bounds = cards.bounds();
    const fit = Math.min(
      LARGEST,
      ...room.map((side, axis) => side / (bounds[axis + 2] - bounds[axis])),
    );
    const scale = this.#isWhole ? fit : Math.max(fit, LEGIBLE);
    const [x, y] = (cards.step.node && cards.byNode.get(cards.step.node)?.at) ?? [0, 0];
    const [left, top] = [x, y + cards.height / 2].map((focus, axis) => {
      const [low, high, half] = [bounds[axis], bounds[axis + 2], room[axis] / 2 / scale];
      const middle =
        high - low <= 2 * half
          ? (low + high) / 2
          : Math.max(low + half, Math.min(high - half, focus + axis * 30));
      return (half - middle) * scale;
    });
    return d3.zoomIdentity.translate(left, top).scale(scale);
  }

  /**
   * @param {Pen} pen
   * @param {Point} room
   * @param {number} progress
   */
  #draw(pen, room, progress) {
    if (!this.#shown) return;
    const { trace, step } = this.#shown;
    const cards = this.#cards;
    if (!cards) {
      if (!this.#dots?.serves(trace, step)) this.#dots = new Dots(trace, step);
      return this.#dots.draw(pen, room, step);
    }
    if (!this.#isSteered) {
      this.#camera = this.#aim(cards, room);
      d3.select(this.#surface.canvas).call(this.#zoom.transform, this.#camera);
    }
    const [x, y, k] = /** @type {const} */ (["x", "y", "k"]).map((part) =>
      d3.interpolateNumber(this.#formerCamera[part], this.#camera[part])(progress),
    );
    const reach = 150 * k;
    pen.at(x, y, k, () =>
      cards.draw(pen, progress, (point) =>
        [x, y].every(
          (shift, axis) =>
            Math.abs(point[axis] * k + shift - room[axis] / 2) < room[axis] / 2 + reach,
        ),
      ),
    );
  }
}
