package dev.wend.form;

import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** An encoding of states in a fixed number of {@code long}s. Equal states must get equal words. */
public interface Packing<S> {

  /** How many words each state takes: one or more. */
  int words();

  /** Writes {@code state} into {@code words}, which are all 0 beforehand. */
  void pack(S state, long[] words);

  /** The state that was packed. It must not keep the array. */
  S unpack(long[] words);

  /** The range of the one word, in a packing that {@link DenseSpace#packing} made. */
  default Optional<DenseSpace> space() {
    return Optional.empty();
  }

  /** A number for each packed state, with which it is explored in two bits. A space gives one. */
  default Optional<Ranking> ranking() {
    return space().map(space -> Ranking.ofWord(space.size()));
  }

  /** This packing with a {@link #ranking}. */
  default Packing<S> withRanking(Ranking ranking) {
    return new RankedPacking<>(this, ranking);
  }

  /** A packing in a single word. */
  static <S> Packing<S> ofLong(ToLongFunction<S> pack, LongFunction<S> unpack) {
    return new Packing<>() {
      @Override
      public int words() {
        return 1;
      }

      @Override
      public void pack(S state, long[] words) {
        words[0] = pack.applyAsLong(state);
      }

      @Override
      public S unpack(long[] words) {
        return unpack.apply(words[0]);
      }
    };
  }
}
