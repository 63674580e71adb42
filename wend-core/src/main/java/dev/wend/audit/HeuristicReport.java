package dev.wend.audit;

import dev.wend.Heuristic;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * How one heuristic did on the states that were checked.
 *
 * @param overestimates states whose estimate exceeds the cost of a path from them to a goal. On a
 *     sample there may be more, but never fewer
 * @param nonzeroGoals goals whose estimate is not 0; they are overestimates too
 * @param inconsistentMoves moves that lower the estimate by more than their cost
 * @param meanEstimate the mean of the finite estimates
 * @param informedness the mean of estimate over true cost, where that is finite and not 0: 0 for a
 *     blind heuristic and 1 for a perfect one. Only an exhaustive audit knows true costs
 * @param exact states whose estimate is the true cost, in an exhaustive audit
 */
public record HeuristicReport(
    String name,
    Heuristic.Promise promise,
    long overestimates,
    long nonzeroGoals,
    long inconsistentMoves,
    double meanEstimate,
    OptionalDouble informedness,
    OptionalLong exact) {

  /** Whether no overestimate was found. */
  public boolean isAdmissible() {
    return overestimates == 0;
  }

  /** Whether it was 0 at each goal, and fell by no more than the cost of any move. */
  public boolean isConsistent() {
    return overestimates == 0 && inconsistentMoves == 0;
  }
}
