import { partsOf } from "./links.js";
import { embedByPivots } from "./pivots.js";
import { embedInRings } from "./rings.js";

/** @import { Point } from "../base/pen.js" */
/** @import { Neighbours } from "./links.js" */

/** Rings hide a map's shape, so they must tell this many times as many places apart. */
const RINGS_HANDICAP = 1.5;
/** Longer links, in rings apart, cut across the branches: the graph is not much like a tree. */
const MOST_MEAN_LINK = 1.6;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SHAPE = /** @type {Point} */ ([1.6, 1]);
const SHARE_OF_PLOT = 0.85;

/**
 * Points moved and scaled to fit a square of side 1 round the origin.
 * @param {Point[]} points
 * @returns {Point[]}
 */
function inUnitSquare(points) {
  const [[left, right], [top, bottom]] = [0, 1].map(
    (axis) => /** @type {Point} */ (d3.extent(points, (point) => point[axis])),
  );
  const side = Math.max(right - left, bottom - top) || 1;
  return points.map(([x, y]) => [(x - (left + right) / 2) / side, (y - (top + bottom) / 2) / side]);
}

/** @type {(point: Point, cellsAcross: number) => number} */
const cellOf = ([x, y], cellsAcross) =>
  Math.round(x * cellsAcross) * 2 * cellsAcross + Math.round(y * cellsAcross);

/** @type {(neighbours: Neighbours, points: Point[]) => number} */
const meanLink = (neighbours, points) =>
  d3.sum(points, ([x, y], place) =>
    d3.sum(neighbours[place], (next) => Math.hypot(points[next][0] - x, points[next][1] - y)),
  ) / d3.sum(neighbours, (each) => each.length);

/**
 * Pivots show the shape of a mesh, but fold the branches of a star or a tree onto each other.
 * @param {Neighbours} neighbours
 * @returns {Point[]}
 */
function embedPart(neighbours) {
  const cellsAcross = 4 * Math.ceil(Math.sqrt(neighbours.length));
  const cellsOf = (/** @type {Point[]} */ points) =>
    new Set(points.map((point) => cellOf(point, cellsAcross))).size;
  const mesh = inUnitSquare(embedByPivots(neighbours));
  const rings = embedInRings(neighbours);
  const tree = inUnitSquare(rings);
  const isTreeLike =
    meanLink(neighbours, rings) < MOST_MEAN_LINK && cellsOf(tree) > RINGS_HANDICAP * cellsOf(mesh);
  return withTwinsApart(isTreeLike ? tree : mesh, 1 / cellsAcross);
}

/**
 * Places that fell on one spot, such as dead ends from one junction, wind outwards from it.
 * @param {Point[]} points
 * @param {number} gap
 * @returns {Point[]}
 */
function withTwinsApart(points, gap) {
  const counts = new Map();
  return points.map((point) => {
    const spot = cellOf(point, 1e6);
    const earlier = counts.get(spot) ?? 0;
    counts.set(spot, earlier + 1);
    const [dx, dy] = d3.pointRadial(earlier * GOLDEN_ANGLE, gap * Math.sqrt(earlier));
    return [point[0] + dx, point[1] + dy];
  });
}

/**
 * Lays out a large graph in about linear time. Each connected part gets a plot to suit its size.
 * @param {number} size
 * @param {number[][]} links
 * @returns {Point[]}
 */
export function embedLarge(size, links) {
  const parts = partsOf(size, links).sort((one, other) => other.places.length - one.places.length);
  const sizes = { children: parts.map(({ places }) => ({ size: places.length })) };
  const plots = d3.treemap().size(SHAPE).tile(d3.treemapSquarify.ratio(1))(
    d3.hierarchy(/** @type {any} */ (sizes)).sum((part) => part.size ?? 0),
  );
  const points = new Array(size);
  plots.leaves().forEach(({ x0, x1, y0, y1 }, at) => {
    const { places, neighbours } = parts[at];
    const side = SHARE_OF_PLOT * Math.min(x1 - x0, y1 - y0);
    embedPart(neighbours).forEach(([x, y], place) => {
      points[places[place]] = [(x0 + x1) / 2 + x * side, (y0 + y1) / 2 + y * side];
    });
  });
  return points;
}
