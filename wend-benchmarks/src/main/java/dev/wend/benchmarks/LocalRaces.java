package dev.wend.benchmarks;

import aima.core.search.local.HillClimbingSearch;
import aima.core.search.local.Scheduler;
import aima.core.search.local.SimulatedAnnealingSearch;
import dev.wend.Problem;
import dev.wend.Search;
import dev.wend.local.Annealing;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.Node;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * The local methods that a Java peer also has, climbing on the Manhattan distance of 15-puzzles.
 */
final class LocalRaces {
  private static final int STEPS = 20_000;
  private static final int HOTTEST = 2;
  private static final double DECAY = 1e-4;

  /** How many random moves Hipster's annealing tries for each node that it gives. */
  private static final int HIPSTER_TRIALS = 100;

  private static final PuzzleEntrants MANY = SystematicRaces.scrambled(4, 200, 500);
  private static final PuzzleEntrants NEAR = SystematicRaces.scrambled(4, 14, 20);
  private static final PuzzleEntrants FEW = SystematicRaces.scrambled(4, 200, 3);

  private LocalRaces() {}

  static List<Race> all() {
    return List.of(steepestAscent(), enforcedClimbing(), annealing());
  }

  private static Race steepestAscent() {
    return Race.toTheAnswer(
        "steepest-ascent",
        MANY.plain(Search.steepestAscent()),
        MANY.builtIn(Search.steepestAscent()),
        SystematicRaces.aima(MANY, () -> new HillClimbingSearch(AimaPuzzle.MANHATTAN)));
  }

  /**
   * Hipster climbs on g + h, so its moves must be free for it to climb at all. It keeps no table of
   * states and would not finish, so both sides stop at the same limit, and the unit is an
   * expansion.
   */
  private static Race enforcedClimbing() {
    Search search = Search.enforcedHillClimbing().nodeLimit(STEPS);
    ToLongFunction<Problem<?, ?>> expansions =
        problem -> search.solve(problem).statistics().expanded();
    return Race.perUnit(
        "enforced-hill-climbing",
        NEAR.counting(
            "wend plain", Puzzle::of, puzzle -> expansions.applyAsLong(puzzle.asProblem())),
        NEAR.counting("wend tiles", Puzzle::builtIn, expansions),
        NEAR.counting(
            "hipster",
            Puzzle::of,
            puzzle ->
                follow(
                    Hipster.createHillClimbing(HipsterPuzzle.withFreeMoves(puzzle), true)
                        .iterator(),
                    STEPS)));
  }

  /** Each tries the same number of random moves, and cools as fast. Hipster always starts at 1. */
  private static Race annealing() {
    Search search =
        Search.annealing(
            Annealing.AUTOMATIC
                .withTemperature(HOTTEST)
                .withCooling(Math.exp(-DECAY))
                .withSteps(STEPS));
    double cooling = Math.exp(-DECAY * HIPSTER_TRIALS);
    return Race.toTheAnswer(
        "annealing",
        FEW.plain(search),
        FEW.builtIn(search),
        SystematicRaces.aima(
            FEW,
            () ->
                new SimulatedAnnealingSearch(
                    AimaPuzzle.MANHATTAN, new Scheduler(HOTTEST, DECAY, STEPS))),
        FEW.peer(
            "hipster",
            puzzle ->
                follow(
                    Hipster.createAnnealingSearch(
                            HipsterPuzzle.withFreeMoves(puzzle), cooling, null, null, null)
                        .iterator(),
                    STEPS / HIPSTER_TRIALS)));
  }

  /** Takes nodes until one is a goal, and returns how many it took. */
  private static long follow(Iterator<? extends Node<?, Puzzle, ?>> nodes, int most) {
    long taken = 1;
    while (!nodes.next().state().isSolved() && taken < most) {
      taken++;
    }
    return taken;
  }
}
