package dev.wend.form;

import java.util.Optional;

/** A packing that was given a ranking. */
record RankedPacking<S>(Packing<S> original, Ranking given) implements Packing<S> {
  @Override
  public int words() {
    return original.words();
  }

  @Override
  public void pack(S state, long[] words) {
    original.pack(state, words);
  }

  @Override
  public S unpack(long[] words) {
    return original.unpack(words);
  }

  @Override
  public Optional<DenseSpace> space() {
    return original.space();
  }

  @Override
  public Optional<Ranking> ranking() {
    return Optional.of(given);
  }
}
