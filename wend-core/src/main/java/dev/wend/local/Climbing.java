package dev.wend.local;

import dev.wend.engine.Require;
import java.util.OptionalLong;

/**
 * What a hill climber does where no successor is better. It tries the remedies in the order given
 * here. Begin with {@link #PLAIN}.
 *
 * @param sideways most moves in a row to an equally good successor, chosen at random
 * @param lookAhead how many moves away to look, breadth-first, for a better state; 1 looks at the
 *     successors only. A look holds a million states at most
 * @param backtrack whether to take the best untried successor even if it is worse, and to go back
 *     to earlier states when none is left. This remembers every state visited
 * @param jump how many random moves to make before climbing on, up to 100 times in an attempt
 * @param restarts how many more attempts to make: each from a random candidate, or on a path from
 *     the end of a random walk from the start
 * @param steps most successors to evaluate in one attempt; by default ten million on a path and a
 *     billion on a landscape
 */
public record Climbing(
    int sideways, int lookAhead, boolean backtrack, int jump, int restarts, OptionalLong steps) {

  /** No remedy: the climb ends at the first local optimum. */
  public static final Climbing PLAIN = new Climbing(0, 1, false, 0, 0, OptionalLong.empty());

  /** Checks the ranges. */
  public Climbing {
    Require.atLeast(0, sideways, "number of sideways moves");
    Require.atLeast(1, lookAhead, "look-ahead");
    Require.atLeast(0, jump, "length of a jump");
    Require.atLeast(0, restarts, "number of restarts");
    Require.atLeast(1, steps.orElse(1), "number of steps");
  }

  /** These options with up to {@code moves} sideways moves in a row. */
  public Climbing withSideways(int moves) {
    return new Climbing(moves, lookAhead, backtrack, jump, restarts, steps);
  }

  /** These options with a look-ahead of {@code moves}. */
  public Climbing withLookAhead(int moves) {
    return new Climbing(sideways, moves, backtrack, jump, restarts, steps);
  }

  /** These options with or without going back. */
  public Climbing withBacktrack(boolean goesBack) {
    return new Climbing(sideways, lookAhead, goesBack, jump, restarts, steps);
  }

  /** These options with jumps of {@code moves} random moves. */
  public Climbing withJump(int moves) {
    return new Climbing(sideways, lookAhead, backtrack, moves, restarts, steps);
  }

  /** These options with up to {@code count} restarts. */
  public Climbing withRestarts(int count) {
    return new Climbing(sideways, lookAhead, backtrack, jump, count, steps);
  }

  /** These options with at most {@code count} successors evaluated in an attempt. */
  public Climbing withSteps(long count) {
    return new Climbing(sideways, lookAhead, backtrack, jump, restarts, OptionalLong.of(count));
  }
}
