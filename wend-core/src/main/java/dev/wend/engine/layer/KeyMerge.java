package dev.wend.engine.layer;

/** Union and difference of sorted keys. Ranges run from one index up to, but without, another. */
public final class KeyMerge {
  /** Where one side is this many times the other, looking keys up beats walking through both. */
  private static final int LOPSIDED = 32;

  private KeyMerge() {}

  /** Adds to {@code out} the keys that are in either block. */
  public static void union(KeyBlock a, KeyBlock b, KeyBlock out) {
    union(a, 0, a.size(), b, 0, b.size(), out);
  }

  /** Adds to {@code out} the keys that are in either range. */
  public static void union(
      KeyBlock a, int aFrom, int aTo, KeyBlock b, int bFrom, int bTo, KeyBlock out) {
    out.reserve(aTo - aFrom + bTo - bFrom);
    int width = out.width;
    long[] left = a.words;
    long[] right = b.words;
    long[] target = out.words;
    int next = out.end;
    int i = aFrom;
    int j = bFrom;
    if (width == 1) {
      while (i < aTo && j < bTo) {
        long x = left[i];
        long y = right[j];
        long yFirst = isBelow(y, x);
        target[next++] = x ^ ((x ^ y) & -yFirst);
        i += 1 - (int) yFirst;
        j += 1 - (int) isBelow(x, y);
      }
    }
    for (; i < aTo && j < bTo; next += width) {
      int order = KeyBlock.compare(left, i * width, right, j * width, width);
      KeyBlock.copy(order <= 0 ? left : right, (order <= 0 ? i : j) * width, target, next, width);
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    out.end = next;
    out.addAll(a, i, aTo);
    out.addAll(b, j, bTo);
  }

  /** Adds to {@code out} the keys of {@code a} that are not in {@code b}. */
  public static void difference(KeyBlock a, KeyBlock b, KeyBlock out) {
    difference(a, 0, a.size(), b, 0, b.size(), out);
  }

  /** Adds to {@code out} the keys of the first range that are not in the second. */
  public static void difference(
      KeyBlock a, int aFrom, int aTo, KeyBlock b, int bFrom, int bTo, KeyBlock out) {
    if ((aTo - aFrom) / LOPSIDED > bTo - bFrom || (bTo - bFrom) / LOPSIDED > aTo - aFrom) {
      differenceByLookingUp(a, aFrom, aTo, b, bFrom, bTo, out);
      return;
    }
    out.reserve(aTo - aFrom);
    int width = out.width;
    long[] left = a.words;
    long[] right = b.words;
    long[] target = out.words;
    int next = out.end;
    int i = aFrom;
    int j = bFrom;
    if (width == 1) {
      while (i < aTo && j < bTo) {
        long x = left[i];
        long y = right[j];
        int stays = (int) isBelow(x, y);
        target[next] = x;
        next += stays;
        i += 1 - (int) isBelow(y, x);
        j += 1 - stays;
      }
    }
    while (i < aTo && j < bTo) {
      int order = KeyBlock.compare(left, i * width, right, j * width, width);
      KeyBlock.copy(left, i * width, target, next, width);
      next += order < 0 ? width : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    out.end = next;
    out.addAll(a, i, aTo);
  }

  private static void differenceByLookingUp(
      KeyBlock a, int aFrom, int aTo, KeyBlock b, int bFrom, int bTo, KeyBlock out) {
    long[] key = new long[out.width];
    for (int i = aFrom, j = bFrom; i < aTo; ) {
      j = Math.max(j, b.firstNotBelow(a.get(i, key)));
      int end = j < bTo ? Math.min(aTo, a.firstNotBelow(b.get(j, key))) : aTo;
      out.addAll(a, i, end);
      i = j < bTo ? a.firstAbove(key) : aTo;
    }
  }

  /** 1 if x is below y, else 0: the borrow of x − y. A branch here would be a coin toss. */
  private static long isBelow(long x, long y) {
    return ((~x & y) | (~(x ^ y) & (x - y))) >>> 63;
  }
}
