import { HUES, colour } from "../base/theme.js";

/** @import { Pen } from "../base/pen.js" */
/** @typedef {{name: string, text: string, change: "" | "+" | "−", isGoal?: boolean}} Fact */

const SIZE = 15;
const ROW = 32;
const GAP = 6;
const MOST_GOALS = 40;

/**
 * Parts a fact into its predicate and the rest: `(on a b)`, or `(= (level big) 4)`.
 * @param {string} written
 * @param {Fact["change"]} change
 * @returns {Fact}
 */
function parse(written, change) {
  const words = written.replace(/[()]/g, " ").trim().split(/\s+/);
  const isValue = words[0] === "=";
  const [name, ...objects] = isValue ? words.slice(1, -1) : words;
  const rest = isValue
    ? `${objects.join(", ")} = ${words.at(-1)}`.trim()
    : objects.join(", ") || "true";
  return { name, text: change ? `${change} ${rest}` : rest, change };
}

/**
 * The goal's conditions as written, with a tick for each that holds.
 * @param {string[]} conditions
 * @param {number[]} met
 * @returns {Fact[]}
 */
function goalChips(conditions, met) {
  const texts = conditions
    .slice(0, MOST_GOALS)
    .map((text, at) => (met.includes(at) ? `✓ ${text}` : text));
  if (conditions.length > MOST_GOALS) texts.push(`and ${conditions.length - MOST_GOALS} more`);
  return texts.map((text) => ({ name: "Goal", text, change: "", isGoal: true }));
}

/**
 * Each predicate's facts as chips that wrap at a width.
 * @param {Pen} pen
 * @param {[string, Fact[]][]} groups
 * @param {number} indent
 * @param {number} width
 */
function flow(pen, groups, indent, width) {
  let y = -ROW - GAP;
  const rows = groups.map(([name, facts]) => {
    const top = (y += ROW + GAP);
    let x = indent;
    const chips = facts.map((fact) => {
      const across = pen.measure(fact.text, { size: SIZE, weight: 600 }) + 20;
      if (x > indent && x + across > width) [x, y] = [indent, y + ROW];
      x += across + GAP;
      return { ...fact, x: x - across - GAP, y, across };
    });
    return { name, top, chips };
  });
  return {
    rows,
    height: y + ROW,
    width:
      d3.max(
        rows.flatMap((row) => row.chips),
        (chip) => chip.x + chip.across,
      ) ?? 1,
  };
}

/**
 * A planning state, predicate by predicate, with what the last action added and deleted; then the goal.
 * @type {import("./painter.js").Painter}
 */
export const facts = {
  size: (_, room) => room,
  gist([now], before) {
    /** @type {string[]} */
    const then = before?.[0] ?? [];
    const bare = (/** @type {string} */ fact) =>
      fact.replace(/^\(= \((.*)\) (.*)\)$/, "$1 = $2").replace(/[()]/g, "");
    const added = [...d3.difference(now, then)].map((fact) => `${before ? "+ " : ""}${bare(fact)}`);
    // A function's old value goes without saying.
    const deleted = [...d3.difference(then, now)].filter((fact) => !fact.startsWith("(="));
    return [...added, ...deleted.map((fact) => `− ${bare(fact)}`)];
  },
  paint(pen, scene, { picture, before, size: [width, height] }) {
    /** @type {Set<string>[]} */
    const [now, then] = [new Set(picture[0]), new Set(before[0])];
    const all = [...new Set([...now, ...then])]
      .sort()
      .map((fact) => parse(fact, !then.has(fact) ? "+" : !now.has(fact) ? "−" : ""));
    const groups = d3.groups([...all, ...goalChips(scene.goal, picture[1])], (fact) => fact.name);
    const indent =
      22 + (d3.max(groups, ([name]) => pen.measure(name, { size: SIZE, weight: 700 })) ?? 0);
    let scale = 1.5;
    let laid = flow(pen, groups, indent, width / scale);
    while (scale > 0.2 && (laid.height * scale > height || laid.width * scale > width)) {
      scale *= 0.88;
      laid = flow(pen, groups, indent, width / scale);
    }
    pen.at(
      Math.max(0, width - laid.width * scale) / 2,
      Math.max(0, height - laid.height * scale) / 2,
      scale,
      () =>
        laid.rows.forEach(({ name, top, chips }, row) => {
          pen.text(name, indent - 12, top + ROW / 2, { size: SIZE, weight: 700, align: "right" });
          for (const { text, change, isGoal, x, y, across } of chips) {
            const changed =
              change === "+"
                ? { fill: colour.goodSoft, stroke: colour.good, width: 2 }
                : { stroke: colour.bad, dash: [3, 4] };
            const steady = isGoal
              ? { stroke: colour.ink, width: 1.5 }
              : { fill: HUES[row % HUES.length], alpha: 0.25 };
            pen.box(x, y + 3, across, ROW - 6, 8, change ? changed : steady);
            pen.text(text, x + across / 2, y + ROW / 2, {
              size: SIZE,
              weight: 600,
              fill: change === "−" ? colour.bad : colour.ink,
            });
          }
        }),
    );
  },
};
