package dev.wend.engine.bestfirst;

import java.util.BitSet;
import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Picks the successors that a cap on their number leaves out. */
final class Surplus {
  private Surplus() {}

  /**
   * The successors from {@code first} up to {@code end} beyond the best {@code cap}.
   *
   * @param priority NaN for a successor that takes no place, such as a repeat
   */
  static BitSet beyond(int cap, int first, int end, IntToDoubleFunction priority) {
    double[] priorities = IntStream.range(first, end).mapToDouble(priority).toArray();
    BitSet surplus = new BitSet();
    IntStream.range(first, end)
        .filter(successor -> !Double.isNaN(priorities[successor - first]))
        .boxed()
        .sorted(Comparator.comparingDouble(successor -> priorities[successor - first]))
        .skip(cap)
        .forEach(surplus::set);
    return surplus;
  }
}
