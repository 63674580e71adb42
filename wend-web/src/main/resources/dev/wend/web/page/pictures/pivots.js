import { walkFrom } from "./links.js";

/** @import { Point } from "../base/pen.js" */
/** @import { Neighbours } from "./links.js" */

const MOST_PIVOTS = 24;
const ROUNDS = 60;

/** @type {(one: ArrayLike<number>, other: ArrayLike<number>) => number} */
function dot(one, other) {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

/**
 * Lays out a connected graph from the distances to a few places far apart (pivot MDS).
 * @param {Neighbours} neighbours
 * @returns {Point[]}
 */
export function embedByPivots(neighbours) {
  const size = neighbours.length;
  let pivot = 0;
  let nearest = neighbours.map(() => Infinity);
  const columns = d3.range(Math.min(size, MOST_PIVOTS)).map(() => {
    const { hops } = walkFrom(neighbours, pivot);
    nearest = nearest.map((count, place) => Math.min(count, hops[place]));
    pivot = d3.maxIndex(nearest);
    const mean = dot(hops, hops) / size;
    return hops.map((count) => count * count - mean);
  });
  for (let place = 0; place < size; place++) {
    const mean = d3.sum(columns, (column) => column[place]) / columns.length;
    for (const column of columns) column[place] -= mean;
  }

  // The two leading eigenvectors, by power iteration, are the axes.
  const products = columns.map((one) => columns.map((other) => dot(one, other)));
  const random = d3.randomLcg(0.5);
  let known = columns.map(() => 0);
  const [xs, ys] = [0, 1].map(() => {
    let axis = columns.map(() => random() - 0.5);
    for (let round = 0; round < ROUNDS; round++) {
      const next = products.map((row) => dot(row, axis));
      const shared = dot(next, known);
      const rest = next.map((value, at) => value - shared * known[at]);
      const length = Math.hypot(...rest) || 1;
      axis = rest.map((value) => value / length);
    }
    known = axis;
    const along = nearest.map((_, place) => d3.sum(columns, (each, at) => each[place] * axis[at]));
    // These grow with the square of the map's extent, which would flatten a long map.
    const extent = dot(along, along) ** 0.25 || 1;
    return along.map((value) => value / extent);
  });
  return xs.map((x, place) => [x, ys[place]]);
}
