package dev.wend.engine.depthfirst;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * An automaton that refuses the last move of each redundant sequence (Taylor and Korf, 1993).
 *
 * <p>A sequence is redundant if one that is shorter, or as long and earlier in the order of the
 * moves, has the same effect at no greater cost. The first of the best paths to any state holds no
 * such sequence, so every state keeps its cost and its depth.
 *
 * <p>A state of the automaton is a word: the moves that it allows in the low half, and in the high
 * half where its successors lie in the table. So a step takes one read.
 */
final class SequenceRules {
  static final int MOST_MOVES = Integer.SIZE;

  private final long[] table;
  private final Map<Integer, Long> starts = new HashMap<>();

  /**
   * Compiles the sequences that lead to a rule.
   *
   * @param empties the empty sequence of each situation
   * @param movesAt the cursor's moves after each of those, whose order is that of the successors
   */
  SequenceRules(Sequences sequences, Map<Integer, Integer> empties, long[] movesAt) {
    long any = 0;
    for (long moves : movesAt) {
      any |= moves;
    }
    int stride = Long.SIZE - Long.numberOfLeadingZeros(any);
    int[] kept = sequences.thatBeginRules();
    int[] stateOf = new int[kept[kept.length - 1] + 1];
    for (int state = 0; state < kept.length; state++) {
      stateOf[kept[state]] = state;
    }
    int[] allowed = new int[kept.length];
    int[] next = new int[kept.length * stride];
    for (int state = 0; state < kept.length; state++) {
      long moves = movesAt[sequences.ending(kept[state])];
      for (int i = 0; moves != 0; i++, moves &= moves - 1) {
        int move = Long.numberOfTrailingZeros(moves);
        allowed[state] |= sequences.extension(kept[state], i) == Sequences.NONE ? 0 : 1 << move;
        next[state * stride + move] = stateOf[sequences.after(kept[state], i)];
      }
    }
    int[] merged = mergeAlike(allowed, next, stride);
    int count = 0;
    long[] words = new long[merged.length];
    for (int state = 0; state < merged.length; state++) {
      count = Math.max(count, merged[state] + 1);
      words[state] =
          (((long) merged[state] * stride) << Integer.SIZE)
              | Integer.toUnsignedLong(allowed[state]);
    }
    table = new long[count * stride];
    for (int at = 0; at < next.length; at++) {
      table[merged[at / stride] * stride + at % stride] = words[next[at]];
    }
    for (Map.Entry<Integer, Integer> empty : empties.entrySet()) {
      starts.put(empty.getKey(), words[empty.getValue()]);
    }
  }

  /**
   * Gives one number to states that no moves tell apart (Moore's method), so that the table stays
   * in the cache. Each round splits the classes by where one move leads.
   */
  private static int[] mergeAlike(int[] allowed, int[] next, int stride) {
    int[] classes = new int[allowed.length];
    long[] keys = new long[allowed.length];
    for (int state = 0; state < keys.length; state++) {
      keys[state] = allowed[state];
    }
    int count = number(keys, classes);
    for (int move = 0, quiet = 0; quiet < stride; move = (move + 1) % stride) {
      for (int state = 0; state < keys.length; state++) {
        keys[state] = (long) classes[state] << Integer.SIZE | classes[next[state * stride + move]];
      }
      int before = count;
      count = number(keys, classes);
      quiet = count == before ? quiet + 1 : 0;
    }
    return classes;
  }

  /**
   * Numbers the distinct keys in the order of their first appearance, and says how many there are.
   */
  private static int number(long[] keys, int[] numbers) {
    int[] firstWith = new int[Integer.highestOneBit(keys.length) * 4];
    int count = 0;
    for (int i = 0; i < keys.length; i++) {
      int slot = (int) ((keys[i] * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & (firstWith.length - 1);
      while (firstWith[slot] != 0 && keys[firstWith[slot] - 1] != keys[i]) {
        slot = (slot + 1) & (firstWith.length - 1);
      }
      if (firstWith[slot] == 0) {
        firstWith[slot] = i + 1;
        numbers[i] = count++;
      } else {
        numbers[i] = numbers[firstWith[slot] - 1];
      }
    }
    return count;
  }

  boolean knows(int situation) {
    return starts.containsKey(situation);
  }

  /** The state before any move. */
  long start(int situation) {
    return Objects.requireNonNull(starts.get(situation));
  }

  /** The state after a move, from the high half of the one before. */
  long after(long state, int move) {
    return table[(int) (state >>> Integer.SIZE) + move];
  }

  long bytes() {
    return (long) table.length * Long.BYTES;
  }
}
