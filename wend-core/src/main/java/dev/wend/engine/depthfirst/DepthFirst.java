package dev.wend.engine.depthfirst;

import dev.wend.Duplicates;
import dev.wend.Trait;
import dev.wend.engine.Harvest;
import dev.wend.engine.Loop;
import dev.wend.engine.Method;
import dev.wend.engine.Task;

/**
 * A depth-first method: what bounds each pass, and whether a solution ends it.
 *
 * @param step how far the bound on depth rises with each pass
 */
public record DepthFirst(Kind kind, int step) implements Method {

  public enum Kind {
    /** One pass, to the first solution. */
    BACKTRACKING,
    /** Passes under a rising bound on depth. */
    DEEPEN_DEPTH,
    /** Passes under a rising bound on g + h. */
    DEEPEN_COST,
    /** One pass, best successor first, under the cost of the best solution so far. */
    BRANCH_AND_BOUND
  }

  public DepthFirst(Kind kind) {
    this(kind, 1);
  }

  /** A loop that hands every solution to {@code harvest}. */
  public static <S, A> Loop<S, A> enumerate(Task<S, A> task, Harvest<S, A> harvest) {
    boolean statesAreSolutions = task.has(Trait.CONFIGURATION) && !task.has(Trait.TREE);
    Duplicates policy = statesAreSolutions ? Duplicates.ALL : Duplicates.PATH;
    return new DepthFirstLoop<>(task, new DepthFirst(Kind.BACKTRACKING), policy, harvest);
  }

  @Override
  public boolean isInformed() {
    return kind == Kind.DEEPEN_COST || kind == Kind.BRANCH_AND_BOUND;
  }

  boolean deepens() {
    return kind == Kind.DEEPEN_DEPTH || kind == Kind.DEEPEN_COST;
  }

  @Override
  public <S, A> Loop<S, A> prepare(Task<S, A> task) {
    task.settings().refuseMaxSuccessors();
    return new DepthFirstLoop<>(task, this, task.pathPolicy(deepens()), null);
  }
}
