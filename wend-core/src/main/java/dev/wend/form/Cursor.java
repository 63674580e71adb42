package dev.wend.form;

/**
 * One state that is changed in place, so that a depth-first search makes no objects. The moves from
 * a state are numbered from 0 to 63 in the order of the plain form, with gaps if that is handy, and
 * a set of moves is a {@code long} with one bit for each.
 *
 * <p>A search uses the cursor unless it must compare whole states, as {@link
 * dev.wend.Duplicates#PATH} and {@link dev.wend.Duplicates#ALL} do outside a {@link
 * dev.wend.Trait#TREE}.
 */
public interface Cursor<S, A> {

  /** The moves that apply now. */
  long moves();

  /** Makes one of the {@link #moves}. */
  void apply(int move);

  /** Takes back {@code move}, which was the last one applied. */
  void undo(int move);

  /** Whether the current state is a goal. */
  boolean isGoal();

  /** The current state, as an object that later moves leave alone. */
  S state();

  /** The action of one of the {@link #moves}. */
  A action(int move);

  /** The cost of one of the {@link #moves}. */
  default double cost(int move) {
    return 1;
  }

  /** The current state's estimate, by the heuristic that the cursor was made for. */
  double estimate();

  /** The moves that would lead straight back, now that {@code move} has been applied. */
  default long movesBack(int move) {
    return 0;
  }

  /**
   * Narrows {@code moves} by leaving out any whose cost plus the estimate after it is sure to be
   * {@code limit} or more. Those need not be applied and undone just to be cut off.
   */
  default long movesBelow(long moves, double limit) {
    return moves;
  }
}
