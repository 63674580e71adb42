package dev.wend.engine.depthfirst;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The sequences of moves that hold nothing redundant, as a trie whose nodes are numbers. The first
 * few are empty, one for each situation. A move is an index among a state's successors.
 */
final class Sequences {
  static final int NONE = -1;

  private static final int STEM = 0;
  private static final int TAIL = 1;
  private static final int ENDING = 2;
  private static final int MOVE = 3;
  private static final int FIRST_EXTENSION = 4;
  private static final int FIELDS = 5;

  /** For each situation, the one after each move. */
  private final int[][] leadsTo;

  private final BitSet beginsRule = new BitSet();
  private int[] fields;
  private double[] costs;
  private int[] extensions = new int[SequenceRules.MOST_MOVES];
  private int extensionCount;
  private int size;

  Sequences(int[][] leadsTo) {
    this.leadsTo = leadsTo;
    this.size = leadsTo.length;
    this.fields = new int[size * FIELDS];
    this.costs = new double[size];
    for (int empty = 0; empty < size; empty++) {
      set(empty, NONE, NONE, empty, NONE);
    }
    beginsRule.set(0, size);
  }

  private void set(int sequence, int stem, int tail, int ending, int move) {
    int at = sequence * FIELDS;
    fields[at + STEM] = stem;
    fields[at + TAIL] = tail;
    fields[at + ENDING] = ending;
    fields[at + MOVE] = move;
  }

  int size() {
    return size;
  }

  /** The sequence without its last move; {@link #NONE} for an empty one. */
  int stem(int sequence) {
    return fields[sequence * FIELDS + STEM];
  }

  /** The sequence without its first move; {@link #NONE} for an empty one. */
  private int tail(int sequence) {
    return fields[sequence * FIELDS + TAIL];
  }

  /** The situation in which it ends. */
  int ending(int sequence) {
    return fields[sequence * FIELDS + ENDING];
  }

  int lastMove(int sequence) {
    return fields[sequence * FIELDS + MOVE];
  }

  double cost(int sequence) {
    return costs[sequence];
  }

  int movesAfter(int sequence) {
    return leadsTo[ending(sequence)].length;
  }

  /** The sequence with one more move; {@link #NONE} if that is redundant. */
  int extension(int sequence, int move) {
    return extensions[fields[sequence * FIELDS + FIRST_EXTENSION] + move];
  }

  /** Makes room for the extensions of a sequence, each redundant until it is {@link #add}ed. */
  void open(int sequence) {
    fields[sequence * FIELDS + FIRST_EXTENSION] = extensionCount;
    int end = extensionCount + movesAfter(sequence);
    if (end > extensions.length) {
      extensions = Arrays.copyOf(extensions, 2 * end);
    }
    while (extensionCount < end) {
      extensions[extensionCount++] = NONE;
    }
  }

  /** The tail that {@code stem} would have after a move; {@link #NONE} if that is redundant. */
  int tailAfter(int stem, int move) {
    return tail(stem) == NONE ? leadsTo[stem][move] : extension(tail(stem), move);
  }

  int add(int stem, int move, double cost) {
    if (size == costs.length) {
      fields = Arrays.copyOf(fields, 2 * fields.length);
      costs = Arrays.copyOf(costs, 2 * size);
    }
    set(size, stem, tailAfter(stem, move), leadsTo[ending(stem)][move], move);
    costs[size] = cost;
    extensions[fields[stem * FIELDS + FIRST_EXTENSION] + move] = size;
    return size++;
  }

  /** Notes that an extension of the sequence is redundant, though no shorter part of it is. */
  void noteRule(int sequence) {
    for (int each = sequence; !beginsRule.get(each); each = stem(each)) {
      beginsRule.set(each);
    }
  }

  /** In order, those that are empty or with which some rule begins. */
  int[] thatBeginRules() {
    int[] found = new int[beginsRule.cardinality()];
    for (int i = 0, sequence = -1; i < found.length; i++) {
      sequence = beginsRule.nextSetBit(sequence + 1);
      found[i] = sequence;
    }
    return found;
  }

  /**
   * What is worth remembering after one more move: the longest end that begins a rule. A path may
   * hold a refused move when the rules are new to it; they then begin afresh from that move.
   */
  int after(int sequence, int move) {
    int ending = ending(sequence);
    int longer =
        extension(sequence, move) != NONE ? extension(sequence, move) : extension(ending, move);
    if (longer == NONE) {
      return leadsTo[ending][move];
    }
    while (!beginsRule.get(longer)) {
      longer = tail(longer);
    }
    return longer;
  }
}
