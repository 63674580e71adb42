package dev.wend.problems.tsp;

import java.util.Arrays;

/** Disjoint sets of nodes, which can be joined. */
final class Groups {
  private final int[] parents;
  private int count;

  Groups(int nodes) {
    parents = new int[nodes];
    Arrays.setAll(parents, node -> node);
    count = nodes;
  }

  /** The node that stands for this one's group. */
  int of(int node) {
    int at = node;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Joins two nodes' groups, and says whether they were apart. */
  boolean join(int first, int second) {
    if (of(first) == of(second)) {
      return false;
    }
    parents[of(first)] = of(second);
    count--;
    return true;
  }

  int count() {
    return count;
  }
}
