package dev.wend;

/**
 * Receives the moves from one state. Adding one may throw, as when a very slow step is {@linkplain
 * dev.wend.form.Overtime given up}, so undo any passing change to shared data in a {@code finally}.
 */
@FunctionalInterface
public interface Successors<S, A> {

  /** Adds a move to {@code state}. The cost must be finite and not negative. */
  void add(A action, S state, double cost);

  /** Adds a move of cost 1. */
  default void add(A action, S state) {
    add(action, state, 1);
  }
}
