package dev.wend.watch;

import java.util.List;

/**
 * Something that happened in a run. A step is a {@link Taken}, any number of {@link Generated} and
 * {@link Dropped}, and a {@link Stepped}; the step that ends the run may stop early.
 */
public sealed interface Event<S, A> {

  /** A node was taken up, to be tested and then expanded. */
  record Taken<S, A>(Node<S, A> node, boolean goal) implements Event<S, A> {}

  /**
   * A successor was produced. After backtracking, and in a large A* with a {@linkplain
   * dev.wend.Heuristic#isCheap cheap} heuristic, its parent may not be the node last taken.
   *
   * @param node the successor by this path; for a cheaper path, the id is the one it had before
   */
  record Generated<S, A>(Node<S, A> node, Fate fate) implements Event<S, A> {}

  /** A node that had been kept was given up, for the reason in {@code why}. */
  record Dropped<S, A>(Node<S, A> node, String why) implements Event<S, A> {}

  /** A step ended. The view may be read only during the call to the listener. */
  record Stepped<S, A>(View<S, A> view) implements Event<S, A> {}

  /** An iterative method began a pass under a bound on depth or on g + h. */
  record Iteration<S, A>(double bound) implements Event<S, A> {}

  /**
   * A solution was found that is better than any before it.
   *
   * @param ends the node whose path is the solution, or the two at which the sides met
   */
  record Found<S, A>(List<Long> ends, double cost) implements Event<S, A> {}

  /** The method did something else worth telling, such as a restart. */
  record Note<S, A>(String text) implements Event<S, A> {}
}
