package dev.wend.engine;

/** A search method: it sets up one of the loops for a task. */
public interface Method {

  /** Whether it consults the heuristic. */
  boolean isInformed();

  /**
   * A loop that has not begun.
   *
   * @throws UnsupportedSearchException if the problem or the settings do not suit the method
   */
  <S, A> Loop<S, A> prepare(Task<S, A> task);
}
