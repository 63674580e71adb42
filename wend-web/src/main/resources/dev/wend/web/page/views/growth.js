import { el, panel } from "../base/dom.js";
import { count, time } from "../base/words.js";
import { axes, markOf } from "./charts.js";
import { overview, sheet } from "./sheet.js";
import { banner } from "./verdict.js";

/** @import { Point } from "../base/pen.js" */
/** @import { Json } from "../model/trace.js" */
/** @import { Run } from "../model/run.js" */

const plain = d3.format("~g");
/** The theory's curves, by their columns. @type {Record<string, {name: string, dashes: string}>} */
const CURVES = {
  fullTree: { name: "b^d", dashes: "5 4" },
  halfTrees: { name: "b^(d/2)", dashes: "1 3" },
  path: { name: "b·d", dashes: "7 3 1 3" },
};
const PANELS = [
  {
    key: "generated",
    title: "States generated",
    isLogarithmic: true,
    theory: ["fullTree", "halfTrees"],
  },
  { key: "expanded", title: "States expanded", isLogarithmic: true },
  { key: "stored", title: "States stored", isLogarithmic: true, theory: ["fullTree", "path"] },
  { key: "seconds", title: "Time", isLogarithmic: true, format: time },
  { key: "effectiveBranching", title: "Effective branching factor", format: plain },
  { key: "penetrance", title: "Penetrance", isLogarithmic: true, format: plain },
];

/**
 * @param {Map<string, Json[]>} series
 * @param {(typeof PANELS)[number]} measure
 */
function chart(series, { key, title, isLogarithmic, format, theory = [] }) {
  /** @type {(rows: Json[], column: string) => Point[]} */
  const pointsOf = (rows, column) =>
    rows.filter((row) => row[column] > 0).map((row) => [row.depth, row[column]]);
  const all = [...series.values()].flat();
  const points = pointsOf(all, key);
  if (!points.length) return null;
  const [depths, values] = [0, 1].map(
    (axis) => /** @type {Point} */ (d3.extent(points, (point) => point[axis])),
  );
  const x = d3.scaleLinear(depths, [0, 1]);
  const y = isLogarithmic
    ? d3.scaleLog(values, [0, 1]).nice()
    : d3.scaleLinear([Math.min(1, values[0]), values[1]], [0, 1]).nice(5);
  const svg = axes([380, 230], x, y, {
    label: title,
    across: "depth of the solution",
    isLogarithmic,
    format,
  });
  const line = d3.line(
    ([depth]) => x(depth),
    (/** @type {Point} */ [, value]) => y(value),
  );
  for (const column of theory) {
    const [low, high] = y.domain();
    const curve = [...new Map(pointsOf(all, column))].filter(
      ([depth, nodes]) => depth <= depths[1] && nodes >= low && nodes <= high,
    );
    svg
      .append("path")
      .attr("class", "theory")
      .attr("stroke-dasharray", CURVES[column].dashes)
      .attr("d", line(curve));
  }
  [...series].forEach(([name, rows], index) => {
    const { hue, outline } = markOf(index);
    svg
      .append("path")
      .attr("class", "series")
      .attr("stroke", hue)
      .attr("d", line(pointsOf(rows, key)));
    for (const [depth, value] of pointsOf(rows, key)) {
      svg
        .append("path")
        .attr("d", outline)
        .attr("fill", hue)
        .attr("transform", `translate(${x(depth)},${y(value)})`)
        .append("title")
        .text(`${name} at depth ${depth}: ${+value.toPrecision(4)}`);
    }
  });
  const keys = theory.map((column) => {
    const sample = d3.create("svg").attr("viewBox", "0 0 18 18");
    sample
      .append("path")
      .attr("class", "theory")
      .attr("stroke-dasharray", CURVES[column].dashes)
      .attr("d", "M0 9h18");
    return el("span", "series-key", sample.node(), CURVES[column].name);
  });
  return panel("plot", title, el("div", "legend", keys), svg.node());
}

/**
 * Effort against the depth of the solution.
 * @param {Run} run
 */
export function growth(run) {
  const rows = run.tables.rows?.rows.map((row) => row.values).filter((row) => row.algorithm) ?? [];
  const series = d3.group(rows, (row) => [row.algorithm, row.heuristic].filter(Boolean).join(", "));
  const keys = [...series.keys()].map((name, index) => {
    const svg = d3.create("svg").attr("viewBox", "-6 -6 12 12");
    svg.append("path").attr("d", markOf(index).outline).attr("fill", markOf(index).hue);
    return el("span", "series-key", svg.node(), name);
  });
  const headline = `${count(series.size, "method")} at ${count(new Set(rows.map((row) => row.depth)).size, "depth")}${run.isDone ? "." : " so far…"}`;
  return [
    overview(
      run.exhibits[0],
      banner(
        run.isDone ? "passed" : "busy",
        headline,
        "Each point is a mean over starts drawn at that depth.",
        ...run.remarks,
      ),
      el("div", "legend", keys),
    ),
    el(
      "div",
      "multiples",
      PANELS.map((measure) => chart(series, measure)),
    ),
    sheet("Beside the theory, at each method's greatest depth", run.tables.theory),
    sheet("If the growth went on", run.tables.predictions),
    sheet("Every depth", run.tables.rows),
  ];
}
