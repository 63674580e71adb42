package dev.wend.catalog.entries;

import dev.wend.Costs;
import dev.wend.Heuristic;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Successors;
import dev.wend.catalog.problem.Auto;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.Stage;
import dev.wend.form.Overtime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Solves a problem whose estimate is exact, by taking the first move that lowers it by its cost. A*
 * would go the same way, but would list and store every other move too.
 */
final class ExactWalk<S, A> implements Successors<S, A> {
  /** So many moves cost A* nothing to speak of, and its counters are worth having. */
  private static final int FEW_MOVES = 200_000;

  /** Ends the listing of moves. */
  private static final class Moved extends RuntimeException {
    private static final long serialVersionUID = 1;

    Moved() {
      super(null, null, false, false);
    }
  }

  private final Heuristic<S> exact;
  private final List<S> states = new ArrayList<>();
  private final List<A> actions = new ArrayList<>();
  private final double total;
  private double spent;
  private int tried;

  private ExactWalk(Problem<S, A> problem) {
    exact = problem.heuristic();
    total = exact.estimate(problem.start());
    states.add(problem.start());
  }

  /** The instance with this as its {@code auto}, if the states of a solution have so many moves. */
  static <S, A> Instance<S, A> ifLarge(Instance<S, A> instance, double moves) {
    Problem<S, A> problem = instance.problem();
    return moves <= FEW_MOVES
        ? instance
        : instance.withAuto(
            Auto.of(
                Stage.constructing("exact-walk", () -> new ExactWalk<>(problem).through(problem))));
  }

  private Optional<Plan<S, A>> through(Problem<S, A> problem) {
    while (!problem.isGoal(states.get(actions.size()))) {
      if (!step(problem)) {
        return Optional.empty();
      }
    }
    return Optional.of(new Plan<>(states, actions, spent));
  }

  private boolean step(Problem<S, A> problem) {
    try {
      problem.successors(states.get(actions.size()), this);
      return false;
    } catch (Moved moved) {
      return true;
    }
  }

  @Override
  public void add(A action, S state, double cost) {
    Overtime.check(tried++);
    if (!Costs.less(total, spent + cost + exact.estimate(state))) {
      states.add(state);
      actions.add(action);
      spent += cost;
      throw new Moved();
    }
  }
}
