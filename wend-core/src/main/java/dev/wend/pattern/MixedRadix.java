package dev.wend.pattern;

import dev.wend.ProblemException;

/** A perfect hash of vectors in which each digit has its own range. The first is the lowest. */
final class MixedRadix {
  private final int[] radices;
  private final long[] weights;

  /** The vectors whose digit i runs from 0 to {@code radices[i] - 1}. */
  MixedRadix(int... radices) {
    this.radices = radices.clone();
    this.weights = new long[radices.length + 1];
    weights[0] = 1;
    for (int i = 0; i < radices.length; i++) {
      if (radices[i] < 1) {
        throw new IllegalArgumentException("A digit needs one value or more, not " + radices[i]);
      }
      weights[i + 1] =
          weights[i] > Long.MAX_VALUE / radices[i] ? Long.MAX_VALUE : weights[i] * radices[i];
    }
  }

  /** How many vectors there are, or {@link Long#MAX_VALUE} if there are more. */
  long size() {
    return weights[radices.length];
  }

  /** The number of a vector. */
  long rank(int[] digits) {
    long rank = 0;
    for (int i = 0; i < radices.length; i++) {
      if (digits[i] < 0 || digits[i] >= radices[i]) {
        throw new ProblemException(
            "A part of a state is "
                + digits[i]
                + ", but was said to run from 0 to "
                + (radices[i] - 1));
      }
      rank += digits[i] * weights[i];
    }
    return rank;
  }

  /** Fills {@code digits} with the vector that has this number. */
  void unrank(long rank, int[] digits) {
    for (int i = 0; i < radices.length; i++) {
      digits[i] = (int) (rank / weights[i] % radices[i]);
    }
  }
}
