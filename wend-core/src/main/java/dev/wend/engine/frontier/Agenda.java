package dev.wend.engine.frontier;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Entries in the order of a {@link Heap}, for when they are few or the newest tend to come first.
 * They lie sorted on a stack, and only one whose place would be deep in it goes into a heap.
 */
final class Agenda {
  private static final int DEEPEST = 24;

  /** Two words for each entry, the next last, above a pair that comes after any other. */
  private long[] words = new long[2 * DEEPEST];

  /** Where the next entry on the stack lies. */
  private int top;

  /** Null while it would be empty. */
  private @Nullable Heap deep;

  Agenda() {
    words[0] = Long.MAX_VALUE;
  }

  /** Takes an entry only if it comes before all the others, and there is room. */
  boolean offerFirst(long key, long rest) {
    if (top + 2 == words.length || precedes(top, key, rest)) {
      return false;
    }
    top += 2;
    words[top] = key;
    words[top + 1] = rest;
    return true;
  }

  void push(long key, long rest) {
    if (top + 2 == words.length) {
      words = Arrays.copyOf(words, 2 * Heap.moreThan(words.length / 2));
    }
    long[] stack = words;
    int below = top;
    if (below > 2 * DEEPEST && precedes(below - 2 * DEEPEST, key, rest)) {
      sink(key, rest);
      return;
    }
    while (precedes(below, key, rest)) {
      stack[below + 2] = stack[below];
      stack[below + 3] = stack[below + 1];
      below -= 2;
    }
    stack[below + 2] = key;
    stack[below + 3] = rest;
    top += 2;
  }

  private boolean precedes(int place, long key, long rest) {
    return words[place] < key || (words[place] == key && words[place + 1] < rest);
  }

  private void sink(long key, long rest) {
    if (deep == null) {
      deep = new Heap();
    }
    deep.push(key, rest);
  }

  /** As {@link Frontier#pop}. */
  int pop(int[] nodes, int most) {
    long key = words[top];
    int count = 0;
    do {
      nodes[count++] = (int) words[top + 1];
      top -= 2;
      if (deep != null) {
        raise(deep);
      }
    } while (count < most && words[top] == key);
    return count;
  }

  /** Sees to it that the next entry is on top of the stack. */
  private void raise(Heap heap) {
    if (!precedes(top, heap.keyAt(0), heap.restAt(0))) {
      top += 2;
      words[top] = heap.keyAt(0);
      words[top + 1] = heap.restAt(0);
      heap.pop();
      deep = heap.isEmpty() ? null : heap;
    }
  }

  boolean isEmpty() {
    return top == 0;
  }

  int size() {
    return top / 2 + (deep == null ? 0 : deep.size());
  }

  double nextPriority() {
    return Double.longBitsToDouble(words[top]);
  }

  /** A heap of all the entries. */
  Heap copy() {
    Heap all = deep == null ? new Heap() : deep.copy();
    for (int place = top; place > 0; place -= 2) {
      all.push(words[place], words[place + 1]);
    }
    return all;
  }

  long bytes() {
    return (long) words.length * Long.BYTES + (deep == null ? 0 : deep.bytes());
  }
}
