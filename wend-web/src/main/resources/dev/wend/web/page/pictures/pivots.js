/** @import { Point } from "../base/pen.js" */

const PIVOTS = 24;
const ROUNDS = 60;

/**
 * How many links lie between one place and each; one out of reach counts as just past the farthest.
 * @param {number[][]} neighbours
 * @param {number} source
 */
function hopsFrom(neighbours, source) {
  const hops = new Float64Array(neighbours.length).fill(-1);
  const queue = [source];
  hops[source] = 0;
  for (const place of queue) {
    for (const next of neighbours[place]) {
      if (hops[next] >= 0) continue;
      hops[next] = hops[place] + 1;
      queue.push(next);
    }
  }
  const beyond = hops[queue[queue.length - 1]] + 1;
  return hops.map((count) => (count < 0 ? beyond : count));
}

/** @type {(one: ArrayLike<number>, other: ArrayLike<number>) => number} */
function dot(one, other) {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

/**
 * Lays out a large graph in linear time, from the distances to a few places far apart (pivot MDS).
 * @param {number} size
 * @param {number[][]} links
 * @returns {Point[]}
 */
export function embedByPivots(size, links) {
  const neighbours = d3.range(size).map(() => /** @type {number[]} */ ([]));
  for (const [from, to] of links) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  // Begun in the best-linked place, the pivots stay in what is likely the largest component.
  let pivot = d3.maxIndex(neighbours, (each) => each.length);
  const first = hopsFrom(neighbours, pivot);
  const farthest = d3.max(first);
  let nearest = first.map((count) => (count === farthest ? 0 : Infinity));
  const columns = d3.range(PIVOTS).map(() => {
    const hops = hopsFrom(neighbours, pivot);
    nearest = nearest.map((count, place) => Math.min(count, hops[place]));
    pivot = d3.maxIndex(nearest);
    const mean = dot(hops, hops) / size;
    return hops.map((count) => count * count - mean);
  });
  for (let place = 0; place < size; place++) {
    const mean = d3.sum(columns, (column) => column[place]) / PIVOTS;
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
      const along = dot(next, known);
      const rest = next.map((value, at) => value - along * known[at]);
      const length = Math.hypot(...rest) || 1;
      axis = rest.map((value) => value / length);
    }
    known = axis;
    return d3.range(size).map((place) => d3.sum(columns, (column, at) => column[place] * axis[at]));
  });
  return xs.map((x, place) => [x, ys[place]]);
}
