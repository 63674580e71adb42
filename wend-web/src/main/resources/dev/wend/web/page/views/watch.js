import { el, fill, icon, panel, switcher } from "../base/dom.js";
import { painterOf } from "../pictures/gallery.js";
import { Holdings } from "./holdings.js";
import { Lane } from "./lane.js";
import { Playback } from "./playback.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";
import { legend } from "./tree.js";
import { instanceMenu, verdict } from "./verdict.js";

/** @import { Exhibit, Run } from "../model/run.js" */
/** @import { Patch } from "../pictures/painter.js" */

/** One search in linked views, and its solution. */
export class Watch {
  /** @type {Run | null} */
  #run = null;
  /** @type {Exhibit | null} */
  #exhibit = null;
  #onEdit;
  #isEditing = false;
  #wantsPlan = false;
  #headState = "";
  #lane = new Lane(false);
  #holdings = new Holdings((node) => this.#lane.picture(node));
  #transport = new Transport("step", (glide) => this.#draw(glide));
  #timeline = new Timeline((step) => this.#transport.seek(step));
  #playback = new Playback();
  #verdict = el("div", "grow");
  #choices = el("div", "choices");
  #edit = el(
    "button",
    { type: "button", className: "edit", onclick: () => this.#setEditing(!this.#isEditing) },
    icon("edit"),
    "Edit",
  );
  #mapKeys = legend("frontier", "expanded");
  #noteTitle = el("summary");
  #noteText = el("pre", "scroll");
  #note = el("details", "note", this.#noteTitle, this.#noteText);
  #search = el(
    "div",
    "search",
    panel(
      "picture",
      "State",
      [this.#lane.caption, this.#edit],
      this.#lane.stage.element,
      this.#mapKeys,
      this.#note,
    ),
    this.#lane.tree.element,
    el(
      "div",
      "lower",
      this.#holdings.frontier.element,
      this.#holdings.closed.element,
      this.#timeline.element,
    ),
    el(
      "footer",
      "panel console",
      el("div", "telling", this.#lane.sentence, this.#lane.counters),
      this.#transport.element,
    ),
  );
  element = el(
    "div",
    "watch",
    el("header", "headline", this.#verdict, this.#choices),
    this.#search,
  );

  /** @param {(patch: Patch) => void} [onEdit] absent in a report, which opens at the last step */
  constructor(onEdit) {
    this.#onEdit = onEdit;
  }

  /** @param {Run[]} runs */
  show([run]) {
    const exhibit = run === this.#run && this.#exhibit ? this.#exhibit : run.exhibits[0];
    const isNew = exhibit !== this.#exhibit;
    this.#run = run;
    this.#exhibit = exhibit;
    const { scene, trace, plans, note } = exhibit;
    const painter = scene && painterOf(scene);
    this.#search.dataset.scene = scene?.type;
    this.#edit.hidden = !(this.#onEdit && painter?.editor?.(scene));
    this.#mapKeys.hidden = !painter?.showsSearch;
    if (isNew) {
      const isTable = scene?.type === "tsp" && !!note?.includes("\n");
      this.#note.hidden = !note;
      this.#noteTitle.textContent = isTable ? "The distances" : note;
      this.#noteText.textContent = note;
      this.#noteText.classList.toggle("table", isTable);
    }
    if (isNew) this.#setEditing(this.#isEditing && !this.#edit.hidden);
    fill(this.#verdict, verdict(run, exhibit));

    const hasSteps = trace.last.number > 0;
    const showsPlan = plans.length > 0 && (this.#wantsPlan || !hasSteps);
    this.#offerChoices(run, exhibit, hasSteps && plans.length > 0);
    const body = showsPlan ? this.#playback.element : this.#search;
    if (this.element.lastChild !== body) this.element.lastChild?.replaceWith(body);
    if (showsPlan) this.#playback.show(exhibit);

    this.#transport.resize(trace.last.number);
    if (this.#isEditing || (isNew && !this.#onEdit)) this.#transport.seek(trace.last.number);
    else if (isNew) this.#transport.seek(0);
    else this.#draw(0);
  }

  /**
   * @param {Run} run
   * @param {Exhibit} exhibit
   * @param {boolean} hasBoth
   */
  #offerChoices(run, exhibit, hasBoth) {
    // Built again only when they differ, so that an open menu stays open.
    const state = `${hasBoth} ${exhibit.plans[0]?.title} ${run.isDone && run.exhibits.length}`;
    if (state === this.#headState && run.isDone) return;
    this.#headState = state;
    const planLabel = exhibit.plans[0]?.title.startsWith("Solution") ? "Solution" : "Best path";
    const choose = (/** @type {string} */ label) => {
      this.#wantsPlan = label !== "Search";
      this.show([run]);
    };
    const menu =
      run.isDone &&
      instanceMenu(run, exhibit, (other) => {
        this.#exhibit = other;
        this.show([run]);
      });
    fill(
      this.#choices,
      menu,
      hasBoth && switcher(["Search", planLabel], this.#wantsPlan ? planLabel : "Search", choose),
    );
  }

  /** @param {boolean} isEditing */
  #setEditing(isEditing) {
    this.#isEditing = isEditing;
    this.#edit.ariaPressed = `${isEditing}`;
    this.#lane.caption.hidden = isEditing;
    this.#lane.stage.edit(isEditing ? this.#exhibit : null, (patch) => this.#onEdit?.(patch));
    if (isEditing) this.#transport.seek(this.#transport.length);
  }

  /** @param {number} glide */
  #draw(glide) {
    if (!this.#run || !this.#exhibit) return;
    const { trace } = this.#exhibit;
    const { step, rule } = this.#lane.show(
      this.#run,
      this.#exhibit,
      this.#transport.position,
      glide,
    );
    // A local method holds no frontier and no closed set.
    this.#search.classList.toggle("local", rule.order === "local");
    this.#holdings.show(trace, step, rule);
    this.#timeline.show(trace, rule, step.number);
  }
}
