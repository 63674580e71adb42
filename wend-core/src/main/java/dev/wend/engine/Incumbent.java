package dev.wend.engine;

import dev.wend.Costs;
import dev.wend.Plan;
import org.jspecify.annotations.Nullable;

/** The best solution so far. */
public final class Incumbent<S, A> {
  private @Nullable Plan<S, A> plan;
  private double cost = Double.POSITIVE_INFINITY;
  private Runnable onImprovement = () -> {};

  public @Nullable Plan<S, A> plan() {
    return plan;
  }

  /** Infinite while there is no solution. */
  public double cost() {
    return cost;
  }

  public boolean isBeatenBy(double otherCost) {
    return plan == null ? otherCost < cost : Costs.less(otherCost, cost);
  }

  /** Keeps the solution if it is the best so far, and says whether it was. */
  public boolean offer(Plan<S, A> solution) {
    if (!isBeatenBy(solution.cost())) {
      return false;
    }
    plan = solution;
    cost = solution.cost();
    onImprovement.run();
    return true;
  }

  public void onImprovement(Runnable action) {
    onImprovement = action;
  }
}
