import { el, fill, switcher } from "../base/dom.js";
import { Surface } from "../base/surface.js";
import { fit, paint, painterOf } from "../pictures/gallery.js";

/** @import { Point } from "../base/pen.js" */
/** @import { Json } from "../model/trace.js" */
/** @import { Exhibit, Portrait } from "../model/run.js" */
/** @import { Draft, Editor, Frame, Gesture, Patch } from "../pictures/painter.js" */

/** The large picture of a state, on which the instance can also be edited. */
export class Stage {
  /** @type {Json | null} */
  #scene = null;
  /** @type {Partial<Frame>} */
  #frame = {};
  /** @type {{source: Json | null, draft: Draft, editor: Editor, onEdit: (patch: Patch) => void, isStale: boolean} | null} */
  #editing = null;
  #isDragging = false;
  #tool = "";
  #surface = new Surface((pen, width, height, progress) => {
    if (this.#editing) {
      const { source, draft, isStale } = this.#editing;
      const shared =
        !isStale && source === this.#scene && painterOf(draft.scene).showsSearch ? this.#frame : {};
      paint(pen, draft.scene, [width, height], {
        ...shared,
        picture: draft.picture,
        before: draft.picture,
        isEditing: true,
      });
    } else if (this.#scene) {
      paint(pen, this.#scene, [width, height], { ...this.#frame, progress });
    }
  });
  #tools = el("div", { className: "tools", hidden: true });
  element = el("div", "stage", this.#tools, this.#surface.element);

  constructor() {
    this.#surface.canvas.onpointerdown = (event) => this.#press(event);
  }

  /**
   * @param {Json | null} scene
   * @param {Portrait} state
   * @param {Partial<Frame>} frame
   * @param {number} glide
   */
  show(scene, state, frame = {}, glide = 0) {
    const before = glide && scene === this.#scene ? this.#frame.picture : frame.before;
    this.#scene = scene;
    this.#frame = { ...frame, before, picture: state.picture };
    this.#surface.canvas.ariaLabel = state.state;
    this.#surface.refresh(glide);
  }

  /**
   * Lets the user change an instance, or with null ends that.
   * @param {Exhibit | null} exhibit
   * @param {(patch: Patch) => void} onEdit
   */
  edit(exhibit, onEdit) {
    const editor = exhibit?.scene && painterOf(exhibit.scene).editor?.(exhibit.scene);
    if (editor && this.#isDragging) return;
    const draft =
      editor && structuredClone({ scene: exhibit.scene, picture: exhibit.start.picture });
    this.#editing =
      editor && draft ? { source: exhibit.scene, draft, editor, onEdit, isStale: false } : null;
    this.#tools.hidden = !editor;
    this.element.classList.toggle("editing", !!editor);
    if (editor) {
      this.#tool ||= editor.tools?.[0] ?? "";
      fill(
        this.#tools,
        editor.tools && switcher(editor.tools, this.#tool, (tool) => (this.#tool = tool)),
        el("span", "muted", editor.hint),
      );
    }
    this.#surface.refresh();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const editing = this.#editing;
    if (!editing || event.button !== 0) return;
    const { draft, editor } = editing;
    const { canvas, width, height } = this.#surface;
    const { size, scale, left, top } = fit(draft.scene, [width, height]);
    /** @type {(at: PointerEvent) => Point} */
    const point = (at) => [(at.offsetX - left) / scale, (at.offsetY - top) / scale];
    const gesture = editor.press(draft, point(event), this.#tool, size);
    if (!gesture) return;
    event.preventDefault();
    const change = () => {
      editing.isStale = true;
      this.#surface.refresh();
    };
    const commit = () => {
      change();
      editing.onEdit(editor.patch(draft));
    };
    const { ask, drag } = gesture;
    if (ask) return this.#ask(ask, event, commit);
    if (!drag) return commit();
    change();
    this.#isDragging = true;
    canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = (moved) => {
      drag(point(moved));
      change();
    };
    canvas.onlostpointercapture = () => {
      canvas.onpointermove = canvas.onlostpointercapture = null;
      this.#isDragging = false;
      commit();
    };
  }

  /**
   * @param {NonNullable<Gesture["ask"]>} ask
   * @param {PointerEvent} where
   * @param {() => void} commit
   */
  #ask({ label, value, set }, where, commit) {
    const input = el("input", {
      className: "asking",
      type: "number",
      min: 0,
      step: "any",
      required: true,
      value: +value.toPrecision(9),
      ariaLabel: label,
      title: label,
    });
    Object.assign(input.style, { left: `${where.offsetX}px`, top: `${where.offsetY}px` });
    const close = (/** @type {boolean} */ isKept) => {
      input.onblur = null;
      input.remove();
      if (isKept && input.validity.valid && input.valueAsNumber !== +value.toPrecision(9)) {
        set(input.valueAsNumber);
        commit();
      }
    };
    input.onblur = () => close(true);
    input.onkeydown = ({ key }) => {
      if (key === "Escape" || (key === "Enter" && input.reportValidity())) close(key === "Enter");
    };
    this.#surface.element.append(input);
    input.focus();
    input.select();
  }
}

/**
 * A small still picture of a state.
 * @param {Json} scene
 * @param {Portrait} state
 * @param {Partial<Frame>} frame
 */
export function thumbnail(scene, { state, picture }, frame = {}) {
  const surface = new Surface((pen, width, height) =>
    paint(pen, scene, [width, height], { picture, isSmall: width < 150 || height < 100, ...frame }),
  );
  surface.canvas.ariaLabel = state;
  surface.element.classList.add("thumbnail");
  return surface.element;
}
