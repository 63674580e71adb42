package dev.wend.problems.tsp;

import java.util.Locale;

/** The estimates of how far the salesman has still to go. Both are admissible. */
public enum TourHeuristic {
  /** The shortest tree over the unvisited cities, and the shortest legs into and out of them. */
  SPANNING_TREE,
  /** Held and Karp's 1-trees, usually within 1% of the truth. */
  HELD_KARP;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
