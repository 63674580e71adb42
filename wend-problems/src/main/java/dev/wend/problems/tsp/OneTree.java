package dev.wend.problems.tsp;

import java.util.Arrays;

/**
 * The cheapest 1-tree: a spanning tree of every node but 0, and two edges at node 0. Each tour is
 * one, so none is shorter. An edge also costs the penalties of its ends, which adds the same to
 * every tour but changes which 1-tree is cheapest.
 */
final class OneTree {
  static final int NONE = -1;
  private static final int UNSEEN = -1;
  private static final int JOINED = -2;

  final Edges edges;
  final int[] degrees;

  /** The edge towards node 1. Nodes 0 and 1 hold instead the cheaper and dearer edge at node 0. */
  final int[] links;

  private final int[] depths;
  private final double[] keys;
  private final int[] heap;
  private final int[] slots;
  private int heapSize;
  private double[] penalties;
  private double bound;

  OneTree(Edges edges) {
    this.edges = edges;
    degrees = new int[edges.nodes];
    links = new int[edges.nodes];
    depths = new int[edges.nodes];
    keys = new double[edges.nodes];
    heap = new int[edges.nodes];
    slots = new int[edges.nodes];
    penalties = new double[0];
  }

  /** Grows the tree by Prim's method and returns its bound; infinite if there is no such tree. */
  double grow(double[] newPenalties) {
    penalties = newPenalties;
    Arrays.fill(slots, UNSEEN);
    Arrays.fill(keys, Double.POSITIVE_INFINITY);
    slots[0] = JOINED;
    heapSize = 0;
    join(1);
    for (int joined = 2; joined < edges.nodes; joined++) {
      if (heapSize == 0) {
        return Double.POSITIVE_INFINITY;
      }
      int node = takeLeast();
      depths[node] = depths[edges.across(links[node], node)] + 1;
      join(node);
    }
    links[0] = cheapestAtZero(NONE);
    links[1] = cheapestAtZero(links[0]);
    return links[1] == NONE ? Double.POSITIVE_INFINITY : total();
  }

  private void join(int node) {
    slots[node] = JOINED;
    for (int i = edges.first[node]; i < edges.first[node + 1]; i++) {
      int edge = edges.incident[i];
      int other = edges.across(edge, node);
      if (slots[other] != JOINED) {
        double key = weight(edge);
        if (key < keys[other]) {
          keys[other] = key;
          links[other] = edge;
          raise(other, slots[other] == UNSEEN ? heapSize++ : slots[other]);
        }
      }
    }
  }

  /** The cost with penalties; a required edge beats any other. */
  double weight(int edge) {
    return edges.required[edge]
        ? Double.NEGATIVE_INFINITY
        : edges.costs[edge] + penalties[edges.ends[2 * edge]] + penalties[edges.ends[2 * edge + 1]];
  }

  private int cheapestAtZero(int except) {
    int best = NONE;
    for (int i = edges.first[0]; i < edges.first[1]; i++) {
      int edge = edges.incident[i];
      best = edge != except && (best == NONE || weight(edge) < weight(best)) ? edge : best;
    }
    return best;
  }

  private double total() {
    Arrays.fill(degrees, 0);
    double length = 0;
    for (int edge : links) {
      length += edges.costs[edge];
      degrees[edges.ends[2 * edge]]++;
      degrees[edges.ends[2 * edge + 1]]++;
    }
    double surcharge = 0;
    for (int node = 0; node < edges.nodes; node++) {
      surcharge += penalties[node] * (degrees[node] - 2);
    }
    bound = length + surcharge;
    return bound;
  }

  /** What {@link #grow} last returned, if it found a tree. */
  double bound() {
    return bound;
  }

  boolean isTour() {
    for (int degree : degrees) {
      if (degree != 2) {
        return false;
      }
    }
    return true;
  }

  /** What the bound would rise by if an edge that is not required had to be in the tree. */
  double priceOf(int edge) {
    int one = edges.ends[2 * edge];
    int other = edges.ends[2 * edge + 1];
    if (one == 0 || other == 0) {
      return Math.max(0, weight(edge) - weight(links[1]));
    }
    double dearest = Double.NEGATIVE_INFINITY;
    while (one != other) {
      int deeper = depths[one] > depths[other] ? one : other;
      other = one + other - deeper;
      dearest = keys[deeper] > dearest ? keys[deeper] : dearest;
      one = edges.across(links[deeper], deeper);
    }
    return weight(edge) - dearest;
  }

  private void raise(int node, int from) {
    int slot = from;
    for (; slot > 0 && keys[heap[(slot - 1) / 2]] > keys[node]; slot = (slot - 1) / 2) {
      place(heap[(slot - 1) / 2], slot);
    }
    place(node, slot);
  }

  private int takeLeast() {
    int least = heap[0];
    int last = heap[--heapSize];
    int slot = 0;
    for (int child = 1; child < heapSize; child = 2 * slot + 1) {
      child += child + 1 < heapSize && keys[heap[child + 1]] < keys[heap[child]] ? 1 : 0;
      if (keys[heap[child]] >= keys[last]) {
        break;
      }
      place(heap[child], slot);
      slot = child;
    }
    place(last, slot);
    return least;
  }

  private void place(int node, int slot) {
    heap[slot] = node;
    slots[node] = slot;
  }
}
