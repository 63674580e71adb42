package dev.wend.problems.tsp;

/**
 * A change to a ring of cities, packed in a {@code long}: two neighbouring stretches trade places,
 * and either may be turned round; or both are turned where they stand. With the second one empty,
 * this is a 2-opt move.
 */
final class Exchange {
  private static final int BITS = 19;
  private static final int MASK = (1 << BITS) - 1;
  private static final long TURNS_FIRST = 1L << (3 * BITS);
  private static final long TURNS_SECOND = TURNS_FIRST << 1;
  private static final long STAYS = TURNS_SECOND << 1;
  private static final long MARK = STAYS << 1;

  /** The change that changes nothing. */
  static final long NOTHING = MARK;

  private Exchange() {}

  static long of(int start, int first, int second, boolean turnsFirst, boolean turnsSecond) {
    long turns = (turnsFirst ? TURNS_FIRST : 0) | (turnsSecond ? TURNS_SECOND : 0);
    return MARK | turns | (long) second << (2 * BITS) | (long) first << BITS | start;
  }

  /** Whether a move is one of these, and not one of the smaller numbers that a ring lists. */
  static boolean is(long move) {
    return move >= MARK;
  }

  /** The other three ways to change every edge that a plain trade does. */
  static long[] turnings(long trade) {
    return new long[] {
      trade | TURNS_FIRST, trade | TURNS_SECOND, trade | TURNS_FIRST | TURNS_SECOND | STAYS
    };
  }

  static boolean stays(long exchange) {
    return (exchange & STAYS) != 0;
  }

  static long inverse(long exchange) {
    return stays(exchange)
        ? exchange
        : of(
            start(exchange),
            second(exchange),
            first(exchange),
            turnsSecond(exchange),
            turnsFirst(exchange));
  }

  static int start(long exchange) {
    return (int) exchange & MASK;
  }

  /** The length of the first stretch. */
  static int first(long exchange) {
    return (int) (exchange >>> BITS) & MASK;
  }

  static int second(long exchange) {
    return (int) (exchange >>> (2 * BITS)) & MASK;
  }

  static boolean turnsFirst(long exchange) {
    return (exchange & TURNS_FIRST) != 0;
  }

  static boolean turnsSecond(long exchange) {
    return (exchange & TURNS_SECOND) != 0;
  }
}
