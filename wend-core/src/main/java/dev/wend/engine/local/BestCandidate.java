package dev.wend.engine.local;

import dev.wend.Costs;
import dev.wend.Plan;
import dev.wend.local.Candidate;
import org.jspecify.annotations.Nullable;

/**
 * The best candidate so far, kept in constant time a move. While the walk is near it, it is only
 * the moves that lead back to it; a copy is made once those are as many as the candidate has parts.
 */
final class BestCandidate<S, A> {
  private static final int SHORTEST_JOURNAL = 64;

  private final long[] movesBack;
  private int distance;
  private @Nullable Candidate<S, A> followed;
  private @Nullable Candidate<S, A> copy;
  private double value = Double.POSITIVE_INFINITY;
  private boolean solution;

  BestCandidate(int size) {
    movesBack = new long[Math.max(size, SHORTEST_JOURNAL)];
  }

  /** Keeps the candidate if it is the best, and says so. Any solution beats what is none. */
  boolean consider(Candidate<S, A> candidate, double itsValue, boolean isSolution) {
    if (isSolution == solution ? !Costs.less(itsValue, value) : solution) {
      return false;
    }
    followed = candidate;
    distance = 0;
    value = itsValue;
    solution = isSolution;
    return true;
  }

  double value() {
    return value;
  }

  /** Call after each move of the candidate last considered. */
  void moved(long moveBack) {
    if (followed != null) {
      movesBack[distance++] = moveBack;
      if (distance == movesBack.length) {
        detach();
      }
    }
  }

  /** Call before that candidate is left, or changed by anything but a move. */
  void detach() {
    if (followed != null) {
      Candidate<S, A> best = followed.copy();
      while (distance > 0) {
        best.apply(movesBack[--distance]);
      }
      copy = best;
      followed = null;
    }
  }

  /** The plan of the best candidate, if any has been considered. */
  @Nullable Plan<S, A> plan() {
    if (followed != null && distance == 0) {
      return followed.plan();
    }
    detach();
    return copy == null ? null : copy.plan();
  }
}
