package dev.wend.form;

/**
 * A problem's rules on {@linkplain Packing packed} states, so that a best-first search makes no
 * objects. Each run has its own instance, which may therefore keep scratch arrays.
 */
public interface PackedMoves {

  /** Whether the packed state is a goal. */
  boolean isGoal(long[] state);

  /**
   * Adds the successors in the order of the plain form.
   *
   * @param state a copy, which this method may change
   * @param estimate the state's own estimate, from which a successor's often follows
   */
  void successors(long[] state, double estimate, Out out);

  /**
   * The estimate of a successor that was added without one, by the heuristic in force. It is not
   * asked for repeats. NaN has the search unpack the state and ask the heuristic.
   */
  default double estimate(long[] state) {
    return Double.NaN;
  }

  /**
   * Says that the next state to be expanded was reached from the state with this number, or from
   * none if it is -1. Its successors may then leave out moves, as long as some cheapest path to
   * each state is left whichever of its cheapest parents each state has. Only A* and uniform cost
   * in a {@link DenseSpace} say this, from one end or both.
   */
  default void arriveFrom(int parent) {}

  /**
   * Adds, in their order, only the successors that the problem's {@link dev.wend.form.Preference}
   * prefers. With deferred evaluation, the state is the one last {@linkplain #estimate estimated}.
   *
   * @return false to have the search unpack the state and ask the preference
   */
  default boolean preferred(long[] state, Out out) {
    return false;
  }

  /** Receives packed successors. It copies the words, so one array can serve every call. */
  interface Out {
    /** Adds a successor whose estimate the search will ask for if it needs one. */
    void add(long[] successor, double cost);

    /** Adds a successor with its estimate by the heuristic in force. */
    void add(long[] successor, double cost, double estimate);

    /**
     * Adds the one-word successors {@code base + offsets[i]} at {@code costs[i]}, for each i from
     * {@code from} up to {@code to}. In a {@link DenseSpace} this is quicker than adding each.
     */
    default void addAll(int base, int[] offsets, double[] costs, int from, int to) {
      long[] successor = new long[1];
      for (int i = from; i < to; i++) {
        successor[0] = (long) base + offsets[i];
        add(successor, costs[i]);
      }
    }
  }
}
