import { el, panel } from "../base/dom.js";
import { count } from "../base/words.js";
import { hasThumbnails } from "../pictures/gallery.js";
import { overview, sheet } from "./sheet.js";
import { thumbnail } from "./stage.js";
import { banner } from "./verdict.js";

/** @import { Json } from "../model/trace.js" */
/** @import { Exhibit, Plan, Run } from "../model/run.js" */

const MOST_STATES = 13;

/** @param {Json} audit */
function heuristics(audit) {
  const holds = audit.exhaustive ? "✓ yes" : "✓ in the sample";
  const answer = (/** @type {boolean | null} */ value) =>
    value === null ? "untested" : value ? holds : "✗ no";
  const rows = audit.heuristics.map((/** @type {Json} */ each) => ({
    values: {},
    shown: {
      heuristic: each.name,
      promises: each.promise === "none" ? "nothing" : each.promise,
      admissible: answer(each.admissible),
      consistent: answer(each.consistent),
      overestimates: count(each.overestimates),
      "inconsistent moves": count(each.inconsistentMoves),
      "goals not at 0": count(each.nonzeroGoals),
      "mean estimate": `${each.meanEstimate ?? ""}`,
      "share of the true cost": `${each.informedness ?? ""}`,
    },
  }));
  return {
    rows,
    columns: Object.keys(rows[0]?.shown ?? {}).map((key, place) => ({
      key,
      heading: key,
      isText: place < 4,
    })),
  };
}

/**
 * @param {Json | null} scene
 * @param {Json} finding
 * @param {Plan | undefined} plan
 */
function counterexample(scene, finding, plan) {
  const states = plan?.states.slice(0, MOST_STATES) ?? [];
  const figures = states.map((state, index) =>
    el(
      "figure",
      {},
      scene && hasThumbnails(scene) ? thumbnail(scene, state) : el("strong", {}, state.state),
      el(
        "figcaption",
        { title: state.action ?? "" },
        index ? `${index}. ${state.action}` : "this state",
      ),
    ),
  );
  const title = `${finding.fault ? "Fault" : "Remark"}${finding.heuristic ? ` in ${finding.heuristic}` : ""}`;
  const more =
    plan &&
    plan.length >= states.length &&
    el("span", "muted", `and ${count(plan.length + 1 - states.length, "more move")}`);
  return panel(
    finding.fault ? "finding fault" : "finding",
    title,
    null,
    el("p", {}, `${finding.message}.`),
    el("div", "portraits strip", figures, more),
  );
}

/**
 * What an audit found, with each counterexample drawn.
 * @param {Run} run
 * @param {Exhibit} exhibit
 */
export function audit(run, exhibit) {
  if (!exhibit.result) return [];
  const { fields, sentences } = exhibit.result;
  const lines = sentences.filter(Boolean);
  /** @type {Json[]} */
  const faults = fields.counterexamples.filter((/** @type {Json} */ each) => each.fault);
  const blamed = new Set(faults.map((each) => each.heuristic ?? "the problem"));
  const headline = blamed.size
    ? `Found a fault in ${new Intl.ListFormat("en").format(blamed)}.`
    : lines[lines.length - 1];
  const dominance = lines.slice(-1 - fields.dominance.length, -1);
  return [
    overview(exhibit, banner(fields.status, headline, lines[0], lines[1], ...run.remarks)),
    sheet("Heuristics", heuristics(fields)),
    dominance.length > 0 &&
      panel(
        "finding",
        "Dominance",
        null,
        dominance.map((line) => el("p", {}, line)),
      ),
    ...fields.counterexamples.map((/** @type {Json} */ finding, /** @type {number} */ index) =>
      counterexample(exhibit.scene, finding, exhibit.plans[index]),
    ),
  ];
}
