package dev.wend.problems.grid;

/**
 * A small set of jump points that takes no memory by the size of the map, and may seem to hold
 * more.
 */
final class PointFilter {
  private static final int WORDS = 16;

  private final long[] bits = new long[WORDS];

  void add(int point) {
    bits[(point >>> 6) & (WORDS - 1)] |= 1L << point;
  }

  /** 1 for each point that was added and for a few others, and 0 for the rest. */
  int mayHold(int point) {
    return (int) (bits[(point >>> 6) & (WORDS - 1)] >>> point) & 1;
  }
}
