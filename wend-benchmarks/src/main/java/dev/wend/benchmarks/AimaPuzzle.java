package dev.wend.benchmarks;

import aima.core.agent.Action;
import aima.core.search.framework.evalfunc.HeuristicFunction;
import aima.core.search.framework.problem.BidirectionalProblem;
import aima.core.search.framework.problem.GoalTest;
import aima.core.search.framework.problem.Problem;
import dev.wend.problems.tiles.Slide;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A {@link Puzzle} as a problem for aima-core. */
final class AimaPuzzle extends Problem implements BidirectionalProblem {
  static final HeuristicFunction MANHATTAN = state -> ((Puzzle) state).manhattan();

  private record Move(Slide slide) implements Action {
    @Override
    public boolean isNoOp() {
      return false;
    }
  }

  private static final List<Move> MOVES = Puzzle.SLIDES.stream().map(Move::new).toList();

  private final Puzzle start;

  AimaPuzzle(Puzzle start) {
    this(start, state -> ((Puzzle) state).isSolved());
  }

  private AimaPuzzle(Puzzle start, GoalTest goal) {
    super(
        start,
        AimaPuzzle::actions,
        (state, move) -> ((Puzzle) state).after(((Move) move).slide()),
        goal);
    this.start = start;
  }

  private static Set<Action> actions(Object state) {
    Set<Action> actions = new LinkedHashSet<>();
    for (Move move : MOVES) {
      if (((Puzzle) state).allows(move.slide())) {
        actions.add(move);
      }
    }
    return actions;
  }

  @Override
  public Problem getOriginalProblem() {
    return this;
  }

  @Override
  public Problem getReverseProblem() {
    return new AimaPuzzle(start.goal(), start::equals);
  }
}
