package dev.wend.problems.hanoi;

import dev.wend.Heuristic;
import java.util.Optional;

/** A consistent heuristic that reads the bare word, so that the fast forms need make no state. */
interface WordHeuristic extends Heuristic<Hanoi.State> {

  long movesFrom(long state);

  @Override
  default double estimate(Hanoi.State state) {
    return (double) movesFrom(state.pegs());
  }

  @Override
  default Promise promise() {
    return Promise.CONSISTENT;
  }

  /** The same estimate on words, if there is one. */
  static Optional<WordHeuristic> of(Heuristic<Hanoi.State> heuristic) {
    if (heuristic instanceof WordHeuristic own) {
      return Optional.of(own);
    }
    return heuristic.isZero() ? Optional.of(state -> 0) : Optional.empty();
  }
}
