package dev.wend.problems.hanoi;

import dev.wend.form.Cursor;

/** Moves disks in place. The move from peg f to peg t has the number 8f + t. */
final class HanoiCursor implements Cursor<Hanoi.State, Hanoi.Move> {
  static final int MOST_PEGS = 8;

  private final Layout layout;
  private final long goal;
  private final WordHeuristic heuristic;
  private long state;

  HanoiCursor(Layout layout, long state, long goal, WordHeuristic heuristic) {
    this.layout = layout;
    this.state = state;
    this.goal = goal;
    this.heuristic = heuristic;
  }

  private static int from(int move) {
    return move / MOST_PEGS;
  }

  private static int to(int move) {
    return move % MOST_PEGS;
  }

  private static long only(int from, int to) {
    return 1L << (from * MOST_PEGS + to);
  }

  @Override
  public long moves() {
    long moves = 0;
    for (int from = 0; from < layout.pegs; from++) {
      for (int to = 0; to < layout.pegs; to++) {
        moves |= layout.canMove(state, from, to) ? only(from, to) : 0;
      }
    }
    return moves;
  }

  @Override
  public void apply(int move) {
    state = layout.moved(state, from(move), to(move));
  }

  @Override
  public void undo(int move) {
    state = layout.moved(state, to(move), from(move));
  }

  @Override
  public long movesBack(int move) {
    return only(to(move), from(move));
  }

  @Override
  public boolean isGoal() {
    return state == goal;
  }

  @Override
  public Hanoi.State state() {
    return new Hanoi.State(state);
  }

  @Override
  public Hanoi.Move action(int move) {
    return new Hanoi.Move(layout.top(state, from(move)), from(move), to(move));
  }

  @Override
  public double estimate() {
    return (double) heuristic.movesFrom(state);
  }
}
