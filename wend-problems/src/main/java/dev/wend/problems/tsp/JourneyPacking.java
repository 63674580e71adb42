package dev.wend.problems.tsp;

import dev.wend.form.Packing;
import java.util.BitSet;

/** One bit for each city that has been reached, and above them the city where he stands. */
record JourneyPacking(int cities) implements Packing<Journey> {

  private int cityBits() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(cities);
  }

  @Override
  public int words() {
    return (cities + cityBits() + Long.SIZE - 1) / Long.SIZE;
  }

  @Override
  public void pack(Journey state, long[] words) {
    long[] reached = state.reached().toLongArray();
    System.arraycopy(reached, 0, words, 0, reached.length);
    words[words() - 1] |= (long) state.city() << (Long.SIZE - cityBits());
  }

  @Override
  public Journey unpack(long[] words) {
    BitSet reached = BitSet.valueOf(words);
    reached.clear(cities, Long.SIZE * words.length);
    return new Journey(reached, (int) (words[words() - 1] >>> (Long.SIZE - cityBits())));
  }
}
