package dev.wend.benchmarks;

import aima.core.search.local.HillClimbingSearch;
import aima.core.search.local.Scheduler;
import aima.core.search.local.SimulatedAnnealingSearch;
import dev.wend.Search;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.Node;
import java.util.Iterator;
import java.util.List;

/**
 * The local methods that a Java peer also has, climbing on the Manhattan distance of 15-puzzles.
 */
final class LocalRaces {
  private static final int STEPS = 20_000;
  private static final PuzzleEntrants MANY = SystematicRaces.scrambled(4, 200, 500);
  private static final PuzzleEntrants NEAR = SystematicRaces.scrambled(4, 14, 20);
  private static final PuzzleEntrants FEW = SystematicRaces.scrambled(4, 200, 3);

  private LocalRaces() {}

  static List<Race> all() {
    Search annealing = Search.annealing().nodeLimit(STEPS);
    Search enforced = Search.enforcedHillClimbing();
    return List.of(
        Race.toTheAnswer(
            "steepest-ascent",
            MANY.plain(Search.steepestAscent()),
            MANY.builtIn(Search.steepestAscent()),
            SystematicRaces.aima(MANY, () -> new HillClimbingSearch(AimaPuzzle.MANHATTAN))),
        Race.toTheAnswer(
            "enforced-hill-climbing",
            NEAR.plain(enforced),
            NEAR.builtIn(enforced),
            NEAR.peer(
                "hipster",
                puzzle ->
                    follow(
                        Hipster.createHillClimbing(HipsterPuzzle.of(puzzle, true), true)
                            .iterator()))),
        Race.perUnit(
            "annealing",
            FEW.plain(annealing),
            FEW.builtIn(annealing),
            SystematicRaces.aima(
                FEW,
                () ->
                    new SimulatedAnnealingSearch(
                        AimaPuzzle.MANHATTAN, new Scheduler(2, 1e-4, STEPS))),
            FEW.peer(
                "hipster",
                puzzle ->
                    follow(
                        Hipster.createAnnealingSearch(
                                HipsterPuzzle.of(puzzle, true), null, null, null, null)
                            .iterator()))));
  }

  private static void follow(Iterator<? extends Node<?, Puzzle, ?>> nodes) {
    for (int step = 0; step < STEPS && nodes.hasNext(); step++) {
      Node<?, Puzzle, ?> node = nodes.next();
      if (node == null || node.state().isSolved()) {
        return;
      }
    }
  }
}
