package dev.wend.engine.layer;

import java.util.List;

/** Some sorted keys that lie compressed somewhere. A sorted set is a list of these, in order. */
public interface Stored {
  /** The least of the keys, which must not be changed. */
  long[] first();

  /** The index of the only part that could hold {@code key}, or -1 if it comes before them all. */
  static int indexFor(List<? extends Stored> parts, long[] key) {
    int low = 0;
    for (int high = parts.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (KeyBlock.compare(parts.get(middle).first(), key) <= 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }
}
