package dev.wend.form;

/**
 * A number of its own for each {@linkplain Packing packed} state that the start can reach. An
 * exploration then needs two bits for each number, and can use many threads. Numbers may go unused.
 * One instance serves every thread, so it must keep no scratch data.
 */
public interface Ranking {

  /** How many numbers there are. */
  long size();

  /** The number of a packed state, from 0 to {@code size() - 1}. */
  long rank(long[] state);

  /** Overwrites {@code state} with the packed state that has this number. */
  void unrank(long rank, long[] state);

  /** The ranking of states whose one word is their number already. */
  static Ranking ofWord(long size) {
    return new Ranking() {
      @Override
      public long size() {
        return size;
      }

      @Override
      public long rank(long[] state) {
        return state[0];
      }

      @Override
      public void unrank(long rank, long[] state) {
        state[0] = rank;
      }
    };
  }
}
