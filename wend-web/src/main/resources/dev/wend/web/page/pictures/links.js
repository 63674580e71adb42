/** @typedef {number[][]} Neighbours for each place, those that are linked to it */

/**
 * A breadth-first walk through a connected graph.
 * @param {Neighbours} neighbours
 * @param {number} source
 */
export function walkFrom(neighbours, source) {
  const hops = new Float64Array(neighbours.length).fill(-1);
  const parents = new Int32Array(neighbours.length);
  const order = [source];
  hops[source] = 0;
  for (const place of order) {
    for (const next of neighbours[place]) {
      if (hops[next] >= 0) continue;
      hops[next] = hops[place] + 1;
      parents[next] = place;
      order.push(next);
    }
  }
  return { order, hops, parents, farthest: order[order.length - 1] };
}

/**
 * A graph's connected parts. Each numbers its `neighbours` by their order in its `places`.
 * @param {number} size
 * @param {number[][]} links
 */
export function partsOf(size, links) {
  const linked = d3.range(size).map(() => /** @type {number[]} */ ([]));
  for (const [from, to] of links) {
    linked[from].push(to);
    linked[to].push(from);
  }
  const numbers = new Int32Array(size).fill(-1);
  const parts = [];
  for (let first = 0; first < size; first++) {
    if (numbers[first] >= 0) continue;
    numbers[first] = 0;
    const places = [first];
    for (const place of places) {
      for (const next of linked[place]) {
        if (numbers[next] < 0) numbers[next] = places.push(next) - 1;
      }
    }
    const neighbours = places.map((place) => linked[place].map((next) => numbers[next]));
    parts.push({ places, neighbours });
  }
  return parts;
}
