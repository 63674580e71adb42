package dev.wend.engine.layer;

import java.util.Arrays;

/**
 * A growing list of keys, each a state in the same number of words. Keys are ordered by their words
 * as unsigned numbers, the first word first. "Sorted" always means without repeats as well.
 */
public final class KeyBlock {
  final int width;
  long[] words;

  /** How many words are in use. */
  int end;

  /** An empty block for keys of {@code width} words. */
  public KeyBlock(int width) {
    this.width = width;
    this.words = new long[4 * width];
  }

  /** The words in each key. */
  public int width() {
    return width;
  }

  /** How many keys it holds. */
  public int size() {
    return end / width;
  }

  /** Whether it holds no key. */
  public boolean isEmpty() {
    return end == 0;
  }

  /** The memory that it has taken. */
  public long bytes() {
    return (long) Long.BYTES * words.length;
  }

  /** Drops every key, and keeps the memory. */
  public void clear() {
    end = 0;
  }

  /** Adds a copy of {@code key} at the end. */
  public void add(long[] key) {
    if (end + width > words.length) {
      reserve(1);
    }
    copy(key, 0, words, end, width);
    end += width;
  }

  /** Adds the keys of {@code other} from index {@code from} up to {@code to}. */
  public void addAll(KeyBlock other, int from, int to) {
    reserve(to - from);
    System.arraycopy(other.words, from * width, words, end, (to - from) * width);
    end += (to - from) * width;
  }

  /** Adds the first {@code count} keys that lie one after another in {@code source}. */
  public void addWords(long[] source, int count) {
    reserve(count);
    System.arraycopy(source, 0, words, end, count * width);
    end += count * width;
  }

  /** Copies a key into {@code key}, and returns that. */
  public long[] get(int index, long[] key) {
    copy(words, index * width, key, 0, width);
    return key;
  }

  /** A copy of a key. */
  public long[] get(int index) {
    return get(index, new long[width]);
  }

  /** Makes room for {@code count} more keys. */
  public void reserve(int count) {
    int needed = Math.toIntExact(end + (long) count * width);
    if (needed > words.length) {
      words = Arrays.copyOf(words, Math.max(needed, words.length + words.length / 2));
    }
  }

  /** In a sorted block, the index of the first key that is not below {@code key}, or the size. */
  public int firstNotBelow(long[] key) {
    int low = 0;
    for (int high = size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (compare(words, middle * width, key, 0, width) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** In a sorted block, the index of the first key above {@code key}, or the size. */
  public int firstAbove(long[] key) {
    int index = firstNotBelow(key);
    boolean isThere = index < size() && compare(words, index * width, key, 0, width) == 0;
    return isThere ? index + 1 : index;
  }

  /** Whether a sorted block holds {@code key}. */
  public boolean contains(long[] key) {
    return firstAbove(key) != firstNotBelow(key);
  }

  /** The order of two keys. */
  public static int compare(long[] first, long[] second) {
    return compare(first, 0, second, 0, first.length);
  }

  static int compare(long[] first, int at, long[] second, int otherAt, int width) {
    int word = 0;
    while (word < width - 1 && first[at + word] == second[otherAt + word]) {
      word++;
    }
    return Long.compareUnsigned(first[at + word], second[otherAt + word]);
  }

  static void copy(long[] source, int from, long[] target, int to, int width) {
    target[to] = source[from];
    // Setting up a loop would cost more than copying the one or two words that most keys have.
    if (width > 1) {
      target[to + 1] = source[from + 1];
      if (width > 2) {
        System.arraycopy(source, from + 2, target, to + 2, width - 2);
      }
    }
  }
}
