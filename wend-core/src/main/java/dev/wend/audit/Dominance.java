package dev.wend.audit;

import java.util.Optional;

/**
 * Two heuristics, state by state. Of two admissible ones, the one that dominates never has A*
 * expand more, ties apart.
 *
 * @param firstHigher the states where the first gives the higher estimate
 * @param secondHigher those where the second does
 */
public record Dominance(String first, String second, long firstHigher, long secondHigher) {

  /** The one that is never lower than the other and sometimes higher, if either is. */
  public Optional<String> dominant() {
    if ((firstHigher == 0) == (secondHigher == 0)) {
      return Optional.empty();
    }
    return Optional.of(firstHigher > 0 ? first : second);
  }
}
