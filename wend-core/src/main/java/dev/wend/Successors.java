package dev.wend;

/** Receives the moves from one state. */
@FunctionalInterface
public interface Successors<S, A> {

  /** Adds a move to {@code state}. The cost must be finite and not negative. */
  void add(A action, S state, double cost);

  /** Adds a move of cost 1. */
  default void add(A action, S state) {
    add(action, state, 1);
  }
}
