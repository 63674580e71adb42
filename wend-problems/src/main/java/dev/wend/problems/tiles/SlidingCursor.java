package dev.wend.problems.tiles;

import dev.wend.form.Cursor;

/** What the cursors on a board share: how slides are numbered, and which are worth making. */
abstract class SlidingCursor implements Cursor<Board, Slide> {
  /** Each slide's step in 16 bits: a shift is quicker than a load. */
  private final long steps;

  /** Counts a cell as {@code stride} in the steps. */
  SlidingCursor(Shape shape, int stride) {
    long packed = 0;
    for (int step : Slide.steps(shape)) {
      packed = packed << Short.SIZE | ((step * stride) & 0xFFFF);
    }
    steps = packed;
  }

  /** What a slide adds to the place of the blank. */
  final int step(int move) {
    return (int) ((steps << (Short.SIZE * move)) >> (Long.SIZE - Short.SIZE));
  }

  static int opposite(int move) {
    return move ^ 1;
  }

  /**
   * The moves that may lower the estimate, and the others too if {@code leastOfOthers} is below the
   * limit. A branch here would often mispredict.
   */
  static long narrowed(long moves, int mayLower, int leastOfOthers, double limit) {
    return moves & (mayLower | ((leastOfOthers - (int) Math.ceil(limit)) >> 31));
  }

  @Override
  public final long movesBack(int move) {
    return 1L << opposite(move);
  }

  @Override
  public final Slide action(int move) {
    return Slide.of(move);
  }
}
