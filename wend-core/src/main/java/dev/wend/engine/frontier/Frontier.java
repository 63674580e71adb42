package dev.wend.engine.frontier;

import java.util.stream.IntStream;

/**
 * The nodes that wait. A node that gets a cheaper path is simply pushed again; the loop skips the
 * old entry when it comes up.
 */
public interface Frontier {

  /** Adds a node. Where order is by priority, equal priorities go by {@code tie}, then by age. */
  void push(int node, double priority, double tie);

  boolean isEmpty();

  /**
   * Moves the next node, and perhaps more of its priority up to {@code most}, into {@code nodes}.
   * Returns how many.
   */
  int pop(int[] nodes, int most);

  /** The priority of the next node; 0 where order is not by priority. */
  default double nextPriority() {
    return 0;
  }

  /** Removes and returns a node that there is no room for, or -1. */
  default int evict() {
    return -1;
  }

  /** Every entry, the next first. */
  IntStream inOrder();

  long bytes();
}
