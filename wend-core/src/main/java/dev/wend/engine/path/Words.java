package dev.wend.engine.path;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A packed state as a value.
 *
 * @param all every word, unless there is only the first
 */
@SuppressWarnings("ArrayRecordComponent") // It is compared by its contents, and never changed.
record Words(long first, long @Nullable [] all) {
  private static final long MIX = 0x9E3779B97F4A7C15L;

  /** A copy of {@code width} words. */
  static Words of(long[] words, int from, int width) {
    return new Words(
        words[from], width == 1 ? null : Arrays.copyOfRange(words, from, from + width));
  }

  long[] copyTo(long[] target) {
    target[0] = first;
    if (all != null) {
      System.arraycopy(all, 0, target, 0, all.length);
    }
    return target;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Words words && first == words.first && Arrays.equals(all, words.all);
  }

  @Override
  public int hashCode() {
    long hash = first;
    for (int i = 1; all != null && i < all.length; i++) {
      hash = Long.rotateLeft(hash * MIX, 29) ^ all[i];
    }
    return (int) (((hash ^ (hash >>> 32)) * MIX) >>> 32);
  }
}
