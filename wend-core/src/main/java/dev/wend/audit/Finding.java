package dev.wend.audit;

import dev.wend.Plan;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One counterexample.
 *
 * @param isFault whether it fails the audit. What no result can rest on is only a remark: an
 *     inconsistency in a heuristic that does not promise consistency, say
 * @param heuristic the name of the one that it is about, if any
 * @param message the whole story, apart from the path
 * @param path the moves that disprove the estimate
 */
public record Finding<S, A>(
    Kind kind,
    boolean isFault,
    Optional<String> heuristic,
    String message,
    S state,
    OptionalDouble estimate,
    Optional<Plan<S, A>> path) {

  /** What is wrong. */
  public enum Kind {
    /** An estimate exceeds the cost of a path to a goal. */
    OVERESTIMATE,
    /** A goal's estimate is not 0. */
    NONZERO_AT_GOAL,
    /** A move lowers the estimate by more than its cost. */
    INCONSISTENT,
    /** A cost, an estimate or a state that any search would refuse. */
    BAD_VALUE,
    /** {@code equals} and {@code hashCode} do not tell states apart as the rules do. */
    EQUALITY,
    /** A state changed after it was made. */
    CHANGED_STATE,
    /** Asked again, a state gives other moves. */
    UNREPEATABLE,
    /** The goals or the predecessors do not mirror the problem. */
    REVERSAL,
    /** The packing, its ranking or the packed moves differ from the plain form. */
    PACKED_FORM,
    /** The cursor differs from the plain form. */
    CURSOR,
    /** A declared trait, or the argument that there is no solution, is false. */
    CLAIM;

    /** Whether the blame lies with a heuristic, and not with the problem. */
    public boolean isAboutEstimates() {
      return this == OVERESTIMATE || this == NONZERO_AT_GOAL || this == INCONSISTENT;
    }
  }

  /** The message, and the moves of the path. */
  @Override
  public String toString() {
    return message + path.filter(p -> p.length() > 1).map(p -> ": " + p.actions()).orElse("");
  }
}
