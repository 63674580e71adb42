package dev.wend.catalog.problem;

import dev.wend.catalog.option.Named;

/**
 * A heuristic by name.
 *
 * @param summary what it counts, and whether it is admissible
 */
public record HeuristicEntry(String name, String summary) implements Named {

  /** The one that every problem has. */
  public static final HeuristicEntry ZERO = new HeuristicEntry("zero", "Always 0. Consistent");
}
