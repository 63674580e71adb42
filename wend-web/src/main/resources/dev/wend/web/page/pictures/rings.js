import { walkFrom } from "./links.js";

/** @import { Point } from "../base/pen.js" */
/** @import { Neighbours } from "./links.js" */

/**
 * The place halfway along a long shortest path.
 * @param {Neighbours} neighbours
 */
function middleOf(neighbours) {
  const { farthest, hops, parents } = walkFrom(neighbours, walkFrom(neighbours, 0).farthest);
  let middle = farthest;
  while (2 * hops[middle] > hops[farthest]) middle = parents[middle];
  return middle;
}

/**
 * Lays out a connected graph in rings round its middle, with an equal angle for each leaf of the
 * breadth-first tree.
 * @param {Neighbours} neighbours
 * @returns {Point[]}
 */
export function embedInRings(neighbours) {
  const { order, hops, parents } = walkFrom(neighbours, middleOf(neighbours));
  const [middle, ...others] = order;
  const leaves = new Float64Array(order.length);
  for (const place of others.toReversed()) {
    leaves[place] ||= 1;
    leaves[parents[place]] += leaves[place];
  }
  const firstFree = new Float64Array(order.length);
  /** @type {Point[]} */
  const points = order.map(() => [0, 0]);
  for (const place of others) {
    firstFree[place] = firstFree[parents[place]];
    firstFree[parents[place]] += leaves[place];
    const turn = (firstFree[place] + leaves[place] / 2) / leaves[middle];
    points[place] = d3.pointRadial(2 * Math.PI * turn, hops[place]);
  }
  return points;
}
