package dev.wend.engine.local;

import dev.wend.watch.Node;
import java.util.stream.Stream;

/** Decides where a walker goes next. */
interface Rule<S, A> {

  enum Outcome {
    /** The step is over, whether or not the walker moved. */
    STEPPED,
    /** The state has too many moves for one go: call again. */
    BUSY,
    /** The attempt is over. */
    STUCK
  }

  /** Called once the walker stands at the start of attempt 0, 1 and so on. */
  void beginAttempt(int attempt);

  /** Whether each move lowers the value, so that no state can come twice. */
  default boolean onlyDescends() {
    return false;
  }

  /** Whether the attempt has used up its budget. */
  boolean isSpent();

  /** Goes on from a state that is no goal, expanding it once at most. */
  Outcome move();

  /** How many states it remembers, beyond the walker's. */
  default long held() {
    return 0;
  }

  /** How many states wait, the walker's own included. */
  default long waiting() {
    return 1;
  }

  /** The states that wait after the walker's own, for a listener. */
  default Stream<Node<S, A>> queued() {
    return Stream.empty();
  }

  /** Roughly how much memory it holds, beyond the walker's. */
  default long bytes() {
    return 0;
  }

  /** Lets go of what it remembers. */
  default void forget() {}
}
