import { el, icon } from "../base/dom.js";
import { cost, count, time } from "../base/words.js";

/** @import { Child, IconName } from "../base/dom.js" */
/** @import { Exhibit, Run } from "../model/run.js" */

/** @type {Record<string, IconName>} */
const ICONS = {
  solved: "good",
  passed: "good",
  unsolvable: "bad",
  failed: "bad",
  undecided: "unsure",
  busy: "busy",
};

/**
 * A headline with its details.
 * @param {string} status
 * @param {string} headline
 * @param {Child[]} details
 */
export function banner(status, headline, ...details) {
  const text = details
    .filter(Boolean)
    .map((sentence) => `${sentence}`.replace(/(?<=\w)$/, "."))
    .join(" ");
  return el(
    "div",
    `verdict ${status}`,
    el("span", "badge", icon(ICONS[status])),
    el("div", {}, el("strong", {}, headline), text && el("p", "muted", text)),
  );
}

/**
 * How a search ended or how far it has come, and what the recording leaves out.
 * @param {Run} run
 * @param {Exhibit} exhibit
 */
export function verdict(run, { result, trace }) {
  const omitted =
    trace.isCut &&
    `The recording holds only the first ${count(trace.last.number, "step")}; the counting went on.`;
  if (!result) {
    const soFar = run.progress && `${count(run.progress.expanded)} expanded so far.`;
    return run.isDone
      ? banner("undecided", "Stopped before an answer.", soFar, omitted, ...run.remarks)
      : banner("busy", "Searching…", soFar, omitted);
  }
  const [headline, ...rest] = result.sentences;
  const { expanded, generated, seconds } = result.fields.stats;
  const work = `${count(expanded)} expanded and ${count(generated)} generated in ${time(seconds)}${trace.end && trace.end.expanded === expanded ? ", recording included" : ""}.`;
  const rounded = headline.replace(/(?<=cost )\d+\.\d{4,}/, (exact) => cost(Number(exact)));
  return banner(result.fields.status, rounded, ...rest, work, omitted, ...run.remarks);
}

/**
 * A menu of the instances, if there are several.
 * @param {Run} run
 * @param {Exhibit} chosen
 * @param {(exhibit: Exhibit) => void} onChoice
 */
export function instanceMenu({ exhibits }, chosen, onChoice) {
  const menu = el("select", {
    ariaLabel: "Instance",
    onchange: () => onChoice(exhibits[menu.selectedIndex]),
  });
  if (exhibits.length < 2) return null;
  exhibits.forEach((each) =>
    menu.add(new Option(`Instance ${each.name}`, "", false, each === chosen)),
  );
  return menu;
}
