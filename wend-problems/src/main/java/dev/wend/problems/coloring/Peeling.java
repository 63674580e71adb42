package dev.wend.problems.coloring;

import java.util.Arrays;

/**
 * What is learnt by taking away a region with the fewest neighbours, again and again. Coloured in
 * the opposite order, each region meets only the neighbours that it had when it was taken.
 */
final class Peeling {
  /** The regions, from the first taken to the last. */
  final int[] order;

  /** Regions that all border each other; a large such set, but not always the largest. */
  final int[] clique;

  private final Regions regions;
  private final int[] places;

  /** The most neighbours that this or any earlier region had when it was taken. */
  private final int[] depths;

  Peeling(Regions regions) {
    this.regions = regions;
    order = new int[regions.size()];
    places = new int[regions.size()];
    depths = new int[regions.size()];
    Arrays.setAll(depths, region -> regions.neighbours[region].length);
    peel(sortByDepth());
    clique = findClique();
  }

  /** Returns where each depth begins in the order. */
  private int[] sortByDepth() {
    int[] starts = new int[order.length + 1];
    for (int depth : depths) {
      starts[depth]++;
    }
    for (int depth = 1; depth < starts.length; depth++) {
      starts[depth] += starts[depth - 1];
    }
    for (int region = 0; region < order.length; region++) {
      put(region, --starts[depths[region]]);
    }
    return starts;
  }

  private void peel(int[] starts) {
    for (int place = 0; place < order.length; place++) {
      int taken = order[place];
      for (int other : regions.neighbours[taken]) {
        if (depths[other] > depths[taken]) {
          int front = starts[depths[other]--]++;
          put(order[front], places[other]);
          put(other, front);
        }
      }
    }
  }

  private void put(int region, int place) {
    order[place] = region;
    places[region] = place;
  }

  /** A number of colours that is sure to be enough. */
  int enoughColours() {
    return depths[order[order.length - 1]] + 1;
  }

  /** How many regions at the front of the order can always be coloured last with so many. */
  int easyWith(int colours) {
    int count = 0;
    while (count < order.length && depths[order[count]] < colours) {
      count++;
    }
    return count;
  }

  /** Grows one greedily from each region, among the neighbours that outlasted it. */
  private int[] findClique() {
    int[] best = {};
    int[] members = new int[enoughColours()];
    int[] later = new int[enoughColours()];
    for (int place = order.length - 1; place >= 0 && depths[order[place]] >= best.length; place--) {
      int count = 0;
      for (int other : regions.neighbours[order[place]]) {
        if (places[other] > place) {
          later[count++] = places[other];
        }
      }
      Arrays.sort(later, 0, count);
      members[0] = order[place];
      int size = 1;
      for (int i = count - 1; i >= 0 && size + i >= best.length; i--) {
        if (bordersAll(order[later[i]], members, size)) {
          members[size++] = order[later[i]];
        }
      }
      best = size > best.length ? Arrays.copyOf(members, size) : best;
    }
    return best;
  }

  private boolean bordersAll(int region, int[] members, int size) {
    for (int i = size - 1; i > 0; i--) {
      if (!regions.areNeighbours(region, members[i])) {
        return false;
      }
    }
    return true;
  }
}
