package dev.wend.problems.river;

import dev.wend.Problem;
import java.util.random.RandomGenerator;

/**
 * A puzzle in which so many pairs must cross a river.
 *
 * @param <P> the puzzle's own class
 */
public interface PairsPuzzle<P, S, A> extends Problem<S, A> {
  /** This puzzle from another state. */
  P startingAt(S state);

  /** This puzzle from a random safe state, which need not have a solution. */
  P random(RandomGenerator random);

  /** Reads a state as {@link #describe} writes it. */
  S parse(String text);
}
