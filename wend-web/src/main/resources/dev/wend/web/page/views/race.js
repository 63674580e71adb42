import { el, fill, panel } from "../base/dom.js";
import { count } from "../base/words.js";
import { Lane } from "./lane.js";
import { Transport } from "./transport.js";
import { verdict } from "./verdict.js";

/** @import { Run } from "../model/run.js" */

/** Two searches of one instance, a step each at a time. */
export class Race {
  /** @type {Run[]} */
  #runs = [];
  #transport = new Transport("step", (glide) => this.#draw(glide));
  #sides = [0, 1].map(() => ({
    lane: new Lane(true),
    name: el("span"),
    standing: el("span", "standing"),
    outcome: el("div"),
  }));
  element = el(
    "div",
    "race",
    this.#sides.map(({ lane, name, standing, outcome }) =>
      el(
        "div",
        "lane",
        outcome,
        panel("picture", name, standing, lane.stage.element),
        lane.tree.element,
        el("div", "panel telling", lane.sentence, lane.counters),
      ),
    ),
    el("footer", "panel console", this.#transport.element),
  );

  /** @param {Run[]} runs */
  show(runs) {
    const isNew = runs[0] !== this.#runs[0];
    this.#runs = runs;
    runs.forEach((run, side) => {
      const [exhibit] = run.exhibits;
      const heuristic =
        exhibit.result?.fields.algorithm === run.algorithm && exhibit.result.fields.heuristic;
      this.#sides[side].name.textContent = run.algorithm + (heuristic ? ` with ${heuristic}` : "");
      fill(this.#sides[side].outcome, verdict(run, exhibit));
    });
    this.#transport.resize(Math.max(...runs.map((run) => run.exhibits[0].trace.last.number)));
    if (isNew) this.#transport.seek(0);
    else this.#draw(0);
  }

  /** @param {number} glide */
  #draw(glide) {
    const { position } = this.#transport;
    const traces = this.#runs.map((run) => run.exhibits[0].trace);
    // At the pace of the longer search, the shorter would be over at once.
    const lengths = traces.map(({ last }) => last.number);
    this.#transport.pace(
      d3.min(lengths.filter((length) => length > position)) ?? Math.min(...lengths),
    );
    const finishes = traces.map(({ end, isCut, last }) =>
      end?.status === "solved" && !isCut ? last.number : Infinity,
    );
    this.#runs.forEach((run, side) => {
      const { lane, standing } = this.#sides[side];
      lane.show(run, run.exhibits[0], position, position > traces[side].last.number ? 0 : glide);
      const rank =
        finishes[side] < finishes[1 - side]
          ? "First"
          : finishes[side] > finishes[1 - side]
            ? "Second"
            : "A tie";
      standing.textContent =
        position >= finishes[side] ? `${rank}: done in ${count(finishes[side], "step")}` : "";
    });
  }
}
