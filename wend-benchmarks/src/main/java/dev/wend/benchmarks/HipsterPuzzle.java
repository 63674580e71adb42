package dev.wend.benchmarks;

import dev.wend.problems.tiles.Slide;
import es.usc.citius.hipster.model.impl.WeightedNode;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import es.usc.citius.hipster.model.problem.SearchProblem;
import java.util.ArrayList;
import java.util.List;

/** A {@link Puzzle} as a problem for Hipster. */
final class HipsterPuzzle {
  private HipsterPuzzle() {}

  static SearchProblem<Slide, Puzzle, WeightedNode<Slide, Puzzle, Double>> of(
      Puzzle start, boolean informed) {
    return of(start, informed, 1.0);
  }

  /** For the local methods, which then go by the estimate alone, as those of the others do. */
  static SearchProblem<Slide, Puzzle, WeightedNode<Slide, Puzzle, Double>> withFreeMoves(
      Puzzle start) {
    return of(start, true, 0.0);
  }

  private static SearchProblem<Slide, Puzzle, WeightedNode<Slide, Puzzle, Double>> of(
      Puzzle start, boolean informed, double cost) {
    return ProblemBuilder.create()
        .initialState(start)
        .defineProblemWithExplicitActions()
        .<Slide>useActionFunction(HipsterPuzzle::actions)
        .useTransitionFunction((slide, puzzle) -> puzzle.after(slide))
        .useCostFunction(transition -> cost)
        .useHeuristicFunction(puzzle -> informed ? (double) puzzle.manhattan() : 0.0)
        .build();
  }

  private static List<Slide> actions(Puzzle puzzle) {
    List<Slide> actions = new ArrayList<>(4);
    for (Slide slide : Puzzle.SLIDES) {
      if (puzzle.allows(slide)) {
        actions.add(slide);
      }
    }
    return actions;
  }

  /** The first node that is a goal. */
  static WeightedNode<Slide, Puzzle, Double> goalAmong(
      Iterable<WeightedNode<Slide, Puzzle, Double>> nodes) {
    for (WeightedNode<Slide, Puzzle, Double> node : nodes) {
      if (node.state().isSolved()) {
        return node;
      }
    }
    throw new AssertionError("no solution");
  }
}
