package dev.wend.engine.depthfirst;

/** The inner loop of depth-first search, behind an interface so that it can be copied. */
interface Descender {

  /** Why a burst ended. */
  enum Outcome {
    /** The steps are used up; the cursor is on a node that is still to be visited. */
    PAUSED,
    /** The cursor is on a goal. */
    GOAL,
    /** The cursor is on a node that the node limit forbids expanding. */
    OUT_OF_NODES,
    /** Everything below the root has been tried. */
    EXHAUSTED
  }

  /** Visits up to {@code descent.steps} nodes, and leaves there the number that it did not use. */
  Outcome descend(Descent<?, ?> descent);
}
