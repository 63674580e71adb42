package dev.wend.engine.depthfirst;

import dev.wend.Costs;
import dev.wend.Limits;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Reason;
import dev.wend.Search;
import dev.wend.Statistics;
import dev.wend.engine.Settings;
import dev.wend.engine.Task;
import dev.wend.form.Cursor;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs passes of IDA* below given paths, on one thread, for a caller that shares a search out among
 * machines. It keeps the redundant sequences that it learns from one subtree to the next.
 *
 * <p>Where the problem has {@link Problem#situations}, the subtree below a redundant path is empty.
 * So of two paths that reach a state at the same cost, the caller must keep both.
 */
public final class SubtreeSearch<S, A> {
  private static final int BURST = 1024;

  private final Task<S, A> task;
  private final @Nullable Lessons<S, A> lessons;

  /** Prepares the heuristic, and will keep to the limits on depth and cost in {@code limits}. */
  public SubtreeSearch(Problem<S, A> problem, Limits limits) {
    // A run that may expand nothing still checks the start and fills the heuristic's tables.
    Search.idaStar().nodeLimit(0).solve(problem);
    this.task = Task.of(problem, true, Settings.DEFAULT.with(limits), null);
    this.lessons = Lessons.of(task, new Descent<>(task, task.pathPolicy(true), false));
  }

  /**
   * Makes a pass over the end of {@code path} and all that lies beyond it.
   *
   * @param path states from the start, each joined to the next by its cheapest move
   * @param expandedInAll the whole search's work so far, which decides how much is worth learning
   * @param stop is asked every few thousand nodes, as is the thread's interrupt status
   */
  public Yield<S, A> search(List<S> path, Pass pass, long expandedInAll, BooleanSupplier stop) {
    Descent<S, A> descent = newDescent(path.size() > 1, expandedInAll);
    descent.depthLimit = task.limits().depth();
    descent.horizon = Double.POSITIVE_INFINITY;
    descent.ceiling = Math.min(pass.bound() + Costs.slack(pass.bound()), Double.MAX_VALUE);
    Plan<S, A> best = null;
    Reason stoppedBy = null;
    boolean goesOn = path.size() > 1 ? walk(descent, path) : descent.enter(0);
    while (goesOn) {
      if (stop.getAsBoolean() || Thread.currentThread().isInterrupted()) {
        stoppedBy = Reason.CANCELLED;
        break;
      }
      descent.prepareBurst(BURST, descent.expanded < pass.mostNodes());
      switch (Descenders.forSearch(descent.cursor, expandedInAll).descend(descent)) {
        case GOAL -> {
          best = descent.currentPlan();
          descent.lookOnlyBelow(best.cost());
          goesOn = Costs.less(pass.floor(), best.cost());
        }
        case OUT_OF_NODES -> {
          stoppedBy = Reason.NODE_LIMIT;
          goesOn = false;
        }
        case EXHAUSTED -> goesOn = false;
        case PAUSED -> {}
      }
    }
    int deepest = descent.deepest;
    return new Yield<>(
        Optional.ofNullable(best),
        descent.closestPlan(),
        descent.horizon,
        Optional.ofNullable(descent.cuts.reason()),
        descent.cuts.leastCost(),
        Optional.ofNullable(stoppedBy),
        new Statistics(
            descent.expanded,
            descent.generated(),
            deepest + 1L,
            0,
            deepest,
            deepest,
            Duration.ZERO,
            List.of()));
  }

  private Descent<S, A> newDescent(boolean isBelowRoot, long expandedInAll) {
    Descent<S, A> descent = new Descent<>(task, task.pathPolicy(true), false);
    if (lessons != null) {
      while (expandedInAll >= lessons.due()) {
        lessons.take(descent);
      }
      lessons.teach(descent);
    }
    if (isBelowRoot) {
      descent = descent.newHelper();
      descent.closestEstimate = Double.POSITIVE_INFINITY;
    }
    return descent;
  }

  /** Hands the descent the last move of {@code path}, unless a whole search would refuse any. */
  private boolean walk(Descent<S, A> descent, List<S> path) {
    int[] moves = new int[path.size() - 1];
    for (int at = 0; at < moves.length; at++) {
      new Subtree(0, Arrays.copyOf(moves, at + 1)).giveTo(descent);
      moves[at] = cheapestMoveTo(path.get(at + 1), descent);
      if (moves[at] < 0 || ((descent.currentRuling() >>> moves[at]) & 1) == 0) {
        return false;
      }
    }
    new Subtree(0, moves).giveTo(descent);
    return true;
  }

  /** The first such move, or -1 if the policy refuses them. */
  private int cheapestMoveTo(S next, Descent<S, A> descent) {
    Cursor<S, A> cursor = descent.cursor;
    PlainCursor<S, A> plain = descent.plain;
    long listed = cursor.moves();
    int cheapest = -1;
    for (int move = 0; move < (plain == null ? Long.SIZE : plain.count()); move++) {
      if (plain == null ? ((listed >>> move) & 1) != 0 : !plain.refuses(move)) {
        boolean isCheaper = cheapest < 0 || Costs.less(cursor.cost(move), cursor.cost(cheapest));
        cursor.apply(move);
        cheapest = isCheaper && cursor.state().equals(next) ? move : cheapest;
        cursor.undo(move);
      }
    }
    return cheapest;
  }
}
