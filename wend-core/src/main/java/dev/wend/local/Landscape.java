package dev.wend.local;

import java.util.random.RandomGenerator;

/**
 * The complete configurations of a problem whose path does not matter, such as boards with every
 * queen placed or whole tours. Local methods search these, and not the problem's own moves.
 */
public interface Landscape<S, A> {

  /** A new candidate, drawn with no other source of chance than {@code random}. */
  Candidate<S, A> random(RandomGenerator random);

  /** How many parts a candidate has: queens, cities, regions. Default budgets grow with it. */
  int size();

  /**
   * The search ends at a solution whose value is this or less. Until then it keeps its best one.
   */
  default double target() {
    return 0;
  }
}
