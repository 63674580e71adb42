package dev.wend.local;

import dev.wend.Plan;
import dev.wend.UnsupportedSearchException;
import dev.wend.form.StateHash;
import java.util.random.RandomGenerator;

/**
 * One configuration of a {@link Landscape}, changed in place so that a step makes no objects. A
 * move is any number that is not negative, such as two indices packed in one {@code long}.
 *
 * <p>Every answer must depend on the configuration alone, not on the moves that led to it.
 */
public interface Candidate<S, A> {
  /** Stands for no move. It is less than every move. */
  long NO_MOVE = -1;

  /**
   * What the search minimises: finite and not negative. Of two solutions, the one with the smaller
   * value must not have the dearer plan.
   */
  double value();

  /** Whether the {@link #plan} ends at a goal. Where every candidate will do, return true. */
  default boolean isSolution() {
    return value() == 0;
  }

  /** The least move greater than {@code after}, which need not be a move, or {@link #NO_MOVE}. */
  long nextMove(long after);

  /** A move drawn with {@code random}, or {@link #NO_MOVE} if there is none. */
  long randomMove(RandomGenerator random);

  /** What {@code move} would add to the value. It leaves the candidate as it is. */
  double change(long move);

  /**
   * Makes a move.
   *
   * @return a move that takes it back, which {@link #nextMove} need not list
   */
  long apply(long move);

  /** An equal candidate that changes apart from this one. */
  Candidate<S, A> copy();

  /**
   * Turns this into a child of two other candidates of the same landscape. Only the genetic method
   * needs it.
   */
  default void cross(Candidate<S, A> mother, Candidate<S, A> father, RandomGenerator random) {
    throw new UnsupportedSearchException(
        "the genetic method needs a way to cross two candidates, which this problem does not give"
            + " (see Candidate.cross)");
  }

  /**
   * The problem's own moves that build this candidate from the start; if it is no solution, as many
   * of them as the rules allow. It is asked for rarely, and may take time linear in the size.
   */
  Plan<S, A> plan();

  /** The candidate as a state to show to a listener, even if it breaks the rules. */
  S state();

  /** The name of one of the moves, to show to a listener. */
  A action(long move);

  /** A hash of the configuration, by which going back and looking ahead know a repeat. */
  default long fingerprint() {
    S state = state();
    return StateHash.like(state).of(state);
  }
}
