package dev.wend.problems.form;

import dev.wend.form.Packing;
import java.util.List;

/** Packs lists of small numbers, none negative, in bit fields of one width. */
public final class NumberPacking implements Packing<List<Integer>> {
  private final int count;
  private final int bits;
  private final int perWord;

  /** A packing for lists of {@code count} numbers, none above {@code largest}. */
  public NumberPacking(int count, int largest) {
    this.count = count;
    this.bits = Integer.SIZE - Integer.numberOfLeadingZeros(largest | 1);
    this.perWord = Long.SIZE / bits;
  }

  @Override
  public int words() {
    return (count + perWord - 1) / perWord;
  }

  @Override
  public void pack(List<Integer> numbers, long[] words) {
    for (int i = 0; i < count; i++) {
      words[i / perWord] |= numbers.get(i).longValue() << (i % perWord * bits);
    }
  }

  @Override
  public List<Integer> unpack(long[] words) {
    Integer[] numbers = new Integer[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = (int) ((words[i / perWord] >>> (i % perWord * bits)) & ((1L << bits) - 1));
    }
    return List.of(numbers);
  }
}
