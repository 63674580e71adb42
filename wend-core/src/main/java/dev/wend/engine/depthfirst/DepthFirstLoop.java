package dev.wend.engine.depthfirst;

import dev.wend.Costs;
import dev.wend.Duplicates;
import dev.wend.Plan;
import dev.wend.Reason;
import dev.wend.engine.Counters;
import dev.wend.engine.Cuts;
import dev.wend.engine.Harvest;
import dev.wend.engine.Loop;
import dev.wend.engine.Task;
import dev.wend.watch.Event;
import dev.wend.watch.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs the passes of a depth-first method: sets their bounds, takes their goals, judges their end.
 */
final class DepthFirstLoop<S, A> extends Loop<S, A> {
  private final DepthFirst method;
  private final Duplicates policy;
  private final @Nullable Harvest<S, A> harvest;
  private final CostBounds costBounds = new CostBounds();
  private final Counters counters;
  private @Nullable Descent<S, A> started;

  private double bound;
  private int nextRoot;
  private long expandedBeforePass;
  private boolean onRoot;

  /** No solution within the user's limits costs less, if the heuristic is admissible. */
  private double floor;

  /** No solution at all costs less, if the heuristic is admissible. */
  private double provedFloor;

  DepthFirstLoop(
      Task<S, A> task, DepthFirst method, Duplicates policy, @Nullable Harvest<S, A> harvest) {
    super(task);
    this.method = method;
    this.policy = policy;
    this.harvest = harvest;
    this.counters = task.counters();
  }

  private Descent<S, A> descent() {
    return Objects.requireNonNull(started);
  }

  @Override
  public void begin() {
    task.checkComparable(policy);
    started = new Descent<>(task, policy, method.kind() == DepthFirst.Kind.BRANCH_AND_BOUND);
    floor = Double.POSITIVE_INFINITY;
    for (S start : task.starts()) {
      floor = Math.min(floor, task.estimateRoot(start));
    }
    provedFloor = floor;
    beginPass(method.kind() == DepthFirst.Kind.DEEPEN_COST ? Math.min(floor, Double.MAX_VALUE) : 0);
  }

  private void beginPass(double newBound) {
    Descent<S, A> descent = descent();
    bound = newBound;
    nextRoot = 0;
    expandedBeforePass = descent.expanded;
    if (method.deepens()) {
      settleCounters();
      counters.beginIteration(bound);
      task.audience().tell(new Event.Iteration<>(bound));
    }
    boolean boundsDepth = method.kind() == DepthFirst.Kind.DEEPEN_DEPTH;
    descent.depthLimit =
        (int) Math.min(boundsDepth ? bound : Integer.MAX_VALUE, task.limits().depth());
    descent.cuts = new Cuts();
    descent.horizon = Double.POSITIVE_INFINITY;
    descent.ceiling =
        method.kind() == DepthFirst.Kind.DEEPEN_COST
            ? bound + Costs.slack(bound)
            : Double.MAX_VALUE;
    if (task.heuristic().isAdmissible()) {
      descent.ceiling = Math.min(descent.ceiling, descent.costLimitCeiling);
    }
    lookOnlyForCheaper();
    if (descent.policy == Duplicates.ALL) {
      descent.visited =
          new Visited<>(
              boundsDepth || task.settings().limitsDepth(),
              method.isInformed()
                  || task.settings().limitsCost()
                  || task.incumbent().plan() != null);
    }
  }

  private void lookOnlyForCheaper() {
    Descent<S, A> descent = descent();
    double best = task.incumbent().cost();
    descent.ceiling = Math.min(descent.ceiling, Math.nextDown(best - Costs.slack(best)));
    descent.horizon = Math.min(descent.horizon, best);
  }

  @Override
  public void advance(int steps) {
    Descent<S, A> descent = descent();
    if (!task.audience().isPresent()) {
      descent.reporter = null;
    }
    Descender descender = Descenders.forSearch(descent.cursor, descent.expanded);
    int left = steps;
    while (left > 0 && !hasEnded() && (harvest == null || !harvest.hasWaiting())) {
      if (!onRoot) {
        enterNextRoot();
        continue;
      }
      long nodesLeft = task.limits().nodes() - descent.expanded;
      int granted = nodesLeft > 0 ? (int) Math.min(left, nodesLeft) : left;
      descent.prepareBurst(granted, nodesLeft > 0);
      Descender.Outcome outcome = descender.descend(descent);
      left -= granted - descent.steps;
      switch (outcome) {
        case GOAL -> takeGoal();
        case EXHAUSTED -> onRoot = false;
        case OUT_OF_NODES -> end(Reason.NODE_LIMIT);
        case PAUSED -> {}
      }
    }
  }

  private void enterNextRoot() {
    if (nextRoot < task.starts().size()) {
      onRoot = descent().enter(nextRoot++);
    } else {
      endPass();
    }
  }

  private void takeGoal() {
    Descent<S, A> descent = descent();
    if (harvest != null) {
      harvest.add(descent::currentPlan);
      return;
    }
    task.offer(
        descent.currentPlan(), descent.reporter == null ? Node.NONE : descent.reporter.currentId());
    // A pass whose bound is above the floor may hold a cheaper solution than its first.
    if (method.isInformed() && task.incumbent().isBeatenBy(floor)) {
      lookOnlyForCheaper();
    } else {
      finish();
    }
  }

  private void endPass() {
    Descent<S, A> descent = descent();
    Cuts cuts = descent.cuts;
    double horizon = descent.horizon;
    floor = Math.max(floor, horizon);
    provedFloor = Math.max(provedFloor, Math.min(horizon, cuts.leastCost()));
    boolean worthRaising = task.incumbent().isBeatenBy(horizon);
    if (method.kind() == DepthFirst.Kind.DEEPEN_DEPTH
        && cuts.has(Reason.DEPTH_LIMIT)
        && bound < task.limits().depth()) {
      beginPass(Math.min(bound + method.step(), task.limits().depth()));
    } else if (worthRaising
        && method.kind() == DepthFirst.Kind.DEEPEN_COST
        && !task.exceedsCostLimit(0, horizon)) {
      beginPass(costBounds.next(bound, horizon, descent.expanded - expandedBeforePass));
    } else {
      end(worthRaising ? Reason.COST_LIMIT : cuts.reason());
    }
  }

  @Override
  protected double boundIfAdmissible() {
    return provedFloor;
  }

  @Override
  public Plan<S, A> closest() {
    // Memory that runs out inside a burst leaves the stack unreadable.
    return descent().outcome == null ? Plan.at(task.starts().get(0)) : descent().closestPlan();
  }

  @Override
  public void settleCounters() {
    Descent<S, A> descent = descent();
    counters.expanded = descent.expanded;
    counters.generated = descent.generated();
    counters.maxDepth = descent.deepest;
    counters.waiting = descent.deepest;
    counters.held = descent.visited == null ? descent.deepest + 1 : descent.visited.size();
    counters.notePeaks();
  }

  @Override
  public long bytes() {
    return descent().bytes();
  }

  @Override
  public void shed() {
    descent().shed();
  }
}
