package dev.wend.problems.coloring;

import java.util.function.IntPredicate;

/**
 * Regions of two colours that are joined through regions of those colours. Swapping the two all
 * along it keeps neighbours different.
 */
final class KempeChain {
  private final int[][] neighbours;
  private final int[] colours;
  private final boolean[] inChain;
  private final int[] members;
  private int size;
  private int one;
  private int other;

  /** How many borders have been looked at, over all chains. */
  long work;

  /** Works on {@code colours} itself. */
  KempeChain(Regions regions, int[] colours) {
    this.neighbours = regions.neighbours;
    this.colours = colours;
    this.inChain = new boolean[colours.length];
    this.members = new int[colours.length];
  }

  /** Begins an empty chain in two colours. */
  void begin(int first, int second) {
    while (size > 0) {
      inChain[members[--size]] = false;
    }
    one = first;
    other = second;
  }

  void add(int region) {
    inChain[region] = true;
    members[size++] = region;
  }

  /** Takes in all that is joined to the chain. Gives up, with false, on meeting a barred region. */
  boolean spread(IntPredicate barred) {
    for (int i = 0; i < size; i++) {
      int wanted = one + other - colours[members[i]];
      work += neighbours[members[i]].length;
      for (int next : neighbours[members[i]]) {
        if (colours[next] == wanted && !inChain[next]) {
          if (barred.test(next)) {
            return false;
          }
          add(next);
        }
      }
    }
    return true;
  }

  /** Becomes the whole chain through a region, in its colour and another. */
  void through(int region, int colour) {
    begin(colours[region], colour);
    add(region);
    spread(any -> false);
  }

  /** How many more of its regions have the first colour than the second. */
  int surplus() {
    int surplus = 0;
    for (int i = 0; i < size; i++) {
      surplus += colours[members[i]] == one ? 1 : -1;
    }
    return surplus;
  }

  void swap() {
    for (int i = 0; i < size; i++) {
      colours[members[i]] = one + other - colours[members[i]];
    }
  }
}
