package dev.wend.problems.coloring;

/** A set of numbers whose least is found quickly, even among millions. */
final class Ranks {
  private final long[] words;

  /** One bit for each word that is not empty. */
  private final long[] summary;

  Ranks(int limit) {
    words = new long[(limit >> 6) + 1];
    summary = new long[(limit >> 12) + 1];
  }

  void add(int rank) {
    words[rank >> 6] |= 1L << rank;
    summary[rank >> 12] |= 1L << (rank >> 6);
  }

  void remove(int rank) {
    words[rank >> 6] &= ~(1L << rank);
    if (words[rank >> 6] == 0) {
      summary[rank >> 12] &= ~(1L << (rank >> 6));
    }
  }

  /** The least, or -1 if there is none. */
  int least() {
    for (int i = 0; i < summary.length; i++) {
      if (summary[i] != 0) {
        int word = i << 6 | Long.numberOfTrailingZeros(summary[i]);
        return word << 6 | Long.numberOfTrailingZeros(words[word]);
      }
    }
    return -1;
  }
}
