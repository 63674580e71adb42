import { embedLarge } from "./large-layout.js";
import { perScene } from "./painter.js";

/** @import { Point } from "../base/pen.js" */

/** Beyond this many places, a layout from all the distances would keep the user waiting. */
const MOST_PLACED = 300;

/**
 * The length of the shortest chain of links between any two places, for the sake of a layout.
 * @param {number} size
 * @param {number[][]} links two places, and perhaps a length
 */
export function spans(size, links) {
  const mean = d3.mean(links, (link) => link[2] ?? 1) || 1;
  const all = new Float64Array(size * size).fill(Infinity);
  for (const [from, to, length = 1] of links) {
    // Drawn true to scale, short links would hide their ends.
    all[from * size + to] = all[to * size + from] = 1 + length / mean;
  }
  for (let via = 0; via < size; via++) {
    for (let from = 0; from < size; from++) {
      const first = all[from * size + via];
      for (let to = 0; first < Infinity && to < size; to++) {
        all[from * size + to] = Math.min(all[from * size + to], first + all[via * size + to]);
      }
    }
  }
  const apart = all.reduce((most, span) => (span < Infinity ? Math.max(most, span) : most), 1) + 2;
  return all.map((span) => Math.min(span, apart));
}

/**
 * Points that lie about as far apart as a table says, by stochastic descent on the stress. The
 * same table always gives the same points, with the longer side across and the first at the left.
 * @param {number} size
 * @param {ArrayLike<number>} distances row by row
 * @returns {Point[]}
 */
export function embed(size, distances) {
  const random = d3.randomLcg(0.5);
  const both = (/** @type {number} */ i, /** @type {number} */ j) =>
    (distances[i * size + j] + distances[j * size + i]) / 2;
  const pairs = d3
    .range(size)
    .flatMap((i) => d3.range(i).map((j) => [i, j, both(i, j)]))
    .filter((pair) => pair[2] > 0);
  const [least = 1, most = 1] = d3.extent(pairs, (pair) => pair[2]);
  const points = d3.range(size).map(() => [random() * most, random() * most]);
  const rounds = 40;
  for (let round = 0; round < rounds; round++) {
    const rate = most ** 2 * ((0.05 * least ** 2) / most ** 2) ** (round / (rounds - 1));
    for (const [i, j, wanted] of d3.shuffler(random)(pairs)) {
      const [one, other] = [points[i], points[j]];
      const [dx, dy] = [one[0] - other[0], one[1] - other[1]];
      const length = Math.sqrt(dx * dx + dy * dy) || 1e-9;
      const pull = (Math.min(1, rate / wanted ** 2) * (length - wanted)) / (2 * length);
      one[0] -= pull * dx;
      one[1] -= pull * dy;
      other[0] += pull * dx;
      other[1] += pull * dy;
    }
  }
  const [cx, cy] = [0, 1].map((axis) => d3.mean(points, (point) => point[axis]) ?? 0);
  const angle =
    Math.atan2(
      2 * d3.sum(points, ([x, y]) => (x - cx) * (y - cy)),
      d3.sum(points, ([x, y]) => (x - cx) ** 2 - (y - cy) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const flip = (points[0][0] - cx) * cos + (points[0][1] - cy) * sin > 0 ? -1 : 1;
  return points.map(([x, y]) => [
    flip * ((x - cx) * cos + (y - cy) * sin),
    (y - cy) * cos - (x - cx) * sin,
  ]);
}

/**
 * Where a scene's places lie, with y downwards: as given, from its distances, or on a circle.
 * @param {{names: string[], positions?: Point[], onGlobe?: boolean, arcs?: number[][], distances?: number[]}} scene
 * @returns {Point[]}
 */
function placesOf({ names: { length }, positions, onGlobe, arcs, distances }) {
  if (positions) {
    const narrowing = onGlobe
      ? Math.cos(((d3.mean(positions, (point) => point[1]) ?? 0) * Math.PI) / 180)
      : 1;
    return positions.map(([x, y]) => [x * narrowing, -y]);
  }
  if (arcs && length > MOST_PLACED) return embedLarge(length, arcs);
  const table = distances ?? (arcs && spans(length, arcs));
  return table
    ? embed(length, table)
    : d3.range(length).map((place) => d3.pointRadial((2 * Math.PI * place) / length, 1));
}

/**
 * Points scaled to fill a room, but for a margin.
 * @param {Point[]} points
 * @param {Point} room
 * @param {number} margin
 * @param {number} stretch by how much one axis may be scaled more than the other
 * @returns {Point[]}
 */
export function spread(points, room, margin, stretch = 1) {
  const extents = [0, 1].map(
    (axis) => /** @type {Point} */ (d3.extent(points, (point) => point[axis])),
  );
  const fits = extents.map(
    ([low, high], axis) => Math.max(1, room[axis] - 2 * margin) / (high - low || 1e-9),
  );
  const scales = fits.map((fit) => Math.min(fit, stretch * Math.min(...fits)));
  const [left, top] = extents.map(
    ([low, high], axis) => room[axis] / 2 - ((low + high) / 2) * scales[axis],
  );
  return points.map(([x, y]) => [left + x * scales[0], top + y * scales[1]]);
}

/** Those of the stage and of the thumbnails are both in use at any time. */
const ROOMS_REMEMBERED = 6;

const placed = perScene((/** @type {Parameters<typeof placesOf>[0]} */ scene) => ({
  places: placesOf(scene),
  byRoom: /** @type {Map<string, Point[]>} */ (new Map()),
}));

/**
 * A scene's places in a room, worked out again only when the room changes.
 * @param {Parameters<typeof placesOf>[0]} scene
 * @param {Point} room
 * @param {number} margin
 */
export function pointsOf(scene, room, margin) {
  const { places, byRoom } = placed(scene);
  const points =
    byRoom.get(`${room}`) ??
    spread(places, room, margin, scene.positions || scene.distances ? 1 : 1.7);
  if (byRoom.size > ROOMS_REMEMBERED) byRoom.clear();
  byRoom.set(`${room}`, points);
  return points;
}
