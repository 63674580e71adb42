package dev.wend.spark.breadth;

import dev.wend.engine.layer.KeyBlock;

/** A run of neighbouring ranks, held as a bit each. */
final class Stretch {
  /** A stretch has 2 to this power ranks. */
  static final int BITS = 16;

  static final int WORDS = (1 << BITS) / Long.SIZE;

  private Stretch() {}

  static void mark(long[] stretch, long rank) {
    stretch[(int) (rank >>> 6) & (WORDS - 1)] |= 1L << rank;
  }

  /** Adds the ranks that {@code marked} has and {@code except} lacks, in order. */
  static void list(long[] marked, long[] except, long firstRank, KeyBlock out) {
    long[] key = new long[1];
    for (int word = 0; word < WORDS; word++) {
      for (long bits = marked[word] & ~except[word]; bits != 0; bits &= bits - 1) {
        key[0] = firstRank + (long) word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        out.add(key);
      }
    }
  }
}
