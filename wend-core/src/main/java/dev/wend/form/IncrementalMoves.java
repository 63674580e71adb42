package dev.wend.form;

/**
 * Packed moves whose heuristic is slow, and can build on its work for a state's parent. Best-first
 * search in memory asks these methods in place of {@link #estimate}. Their values may differ from
 * the heuristic's own and depend on the path, but must be admissible if it is.
 */
public interface IncrementalMoves extends PackedMoves {
  /** The estimate of a successor of {@code parent}. It may be asked for more than once. */
  double estimateAfter(long[] parent, long[] state);

  /**
   * A quicker estimate, which may be lower. A* has a successor wait by this, and asks for the full
   * one only if its turn comes.
   */
  default double boundAfter(long[] parent, long[] state) {
    return estimateAfter(parent, state);
  }
}
