package dev.wend.engine.bestfirst;

import dev.wend.Costs;
import dev.wend.engine.Counters;
import dev.wend.engine.store.Nodes;

/** The least g + h among the open nodes, found by looking at them all. */
final class OpenBound {
  private final Nodes nodes;
  private final Counters counters;
  private long nextScanAt;
  private double recent;

  OpenBound(Nodes nodes, Counters counters) {
    this.nodes = nodes;
    this.counters = counters;
  }

  double exact() {
    double least = Double.POSITIVE_INFINITY;
    for (int node = 0; node < nodes.size(); node++) {
      if (nodes.isOpen(node)) {
        least = Math.min(least, nodes.cost(node) + nodes.estimate(node));
      }
    }
    return least;
  }

  /** Whether every move in the tree costs the same. */
  boolean costsFollowDepth() {
    int last = nodes.size() - 1;
    double perMove = last < 0 ? 0 : nodes.cost(last) / Math.max(1, nodes.depth(last));
    for (int node = 0; node < last; node++) {
      if (!Costs.equal(nodes.cost(node), perMove * nodes.depth(node))) {
        return false;
      }
    }
    return true;
  }

  /** A value that held a while ago, and so is still a bound. Asking often costs no more. */
  double recent() {
    if (counters.expanded >= nextScanAt) {
      nextScanAt = counters.expanded + nodes.size() / 8;
      recent = exact();
    }
    return recent;
  }
}
