package dev.wend.problems.coloring;

import java.util.Arrays;

/**
 * The fixed part of the order in which regions are coloured. The first {@link #contested} go by how
 * constrained they are, and by this order among equals: the clique, then those with more
 * neighbours. The rest just follow.
 */
final class Precedence {
  final int[] regionAt;
  final int[] rankOf;
  final int contested;

  /** Leaves the first {@code easy} regions of the peeling until last. */
  Precedence(Regions regions, Peeling peeling, int easy) {
    int size = regions.size();
    contested = size - easy;
    boolean[] inClique = new boolean[size];
    for (int region : peeling.clique) {
      inClique[region] = true;
    }
    long[] keyed = new long[contested];
    for (int i = 0; i < contested; i++) {
      int region = peeling.order[easy + i];
      long urgency = inClique[region] ? size : regions.neighbours[region].length;
      keyed[i] = (size - urgency) << Integer.SIZE | region;
    }
    Arrays.sort(keyed);
    regionAt = new int[size];
    rankOf = new int[size];
    for (int rank = 0; rank < size; rank++) {
      regionAt[rank] = rank < contested ? (int) keyed[rank] : peeling.order[size - 1 - rank];
      rankOf[regionAt[rank]] = rank;
    }
  }
}
