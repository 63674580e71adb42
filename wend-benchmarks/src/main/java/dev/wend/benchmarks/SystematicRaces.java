package dev.wend.benchmarks;

import static dev.wend.benchmarks.HipsterPuzzle.goalAmong;
import static dev.wend.benchmarks.PuzzleEntrants.afterOtherProblems;

import aima.core.search.framework.SearchForActions;
import aima.core.search.framework.qsearch.BidirectionalSearch;
import aima.core.search.framework.qsearch.GraphSearch;
import aima.core.search.informed.AStarEvaluationFunction;
import aima.core.search.informed.AStarSearch;
import aima.core.search.informed.GreedyBestFirstSearch;
import aima.core.search.informed.RecursiveBestFirstSearch;
import aima.core.search.uninformed.BreadthFirstSearch;
import aima.core.search.uninformed.DepthFirstSearch;
import aima.core.search.uninformed.DepthLimitedSearch;
import aima.core.search.uninformed.IterativeDeepeningSearch;
import aima.core.search.uninformed.UniformCostSearch;
import dev.wend.Duplicates;
import dev.wend.Search;
import dev.wend.problems.tiles.Board;
import dev.wend.problems.tiles.Tiles;
import es.usc.citius.hipster.algorithm.Hipster;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The systematic methods that a Java peer also has, on sliding tiles with Manhattan distance. */
final class SystematicRaces {
  /** As far from the goal as an 8-puzzle gets, so that a blind search sees the whole space. */
  private static final PuzzleEntrants FARTHEST =
      new PuzzleEntrants(List.of(Board.parse("8_6 547 231")));

  private static final PuzzleEntrants FIFTEENS = scrambled(4, 56, 6);
  private static final PuzzleEntrants EIGHTS = scrambled(3, 100, 20);
  private static final PuzzleEntrants SHALLOW = scrambled(3, 12, 3);

  private SystematicRaces() {}

  static PuzzleEntrants scrambled(int side, int slides, int count) {
    Random random = new Random(1);
    return new PuzzleEntrants(
        Stream.generate(() -> Tiles.scramble(Puzzle.goal(side), slides, random))
            .limit(count)
            .toList());
  }

  static Race.Entrant aima(PuzzleEntrants boards, Supplier<SearchForActions> search) {
    return boards.peer("aima-core", puzzle -> search.get().findActions(new AimaPuzzle(puzzle)));
  }

  static List<Race> all() {
    Search limited = Search.depthLimited(12).duplicates(Duplicates.NONE);
    Search deepening = Search.iterativeDeepening().duplicates(Duplicates.NONE);
    return List.of(
        Race.toTheAnswer(
            "astar",
            FIFTEENS.plain(Search.aStar()),
            afterOtherProblems(FIFTEENS.plain(Search.aStar()), Search.aStar()),
            FIFTEENS.builtIn(Search.aStar()),
            FIFTEENS.peer("textbook", Textbook::aStar),
            aima(FIFTEENS, () -> new AStarSearch(new GraphSearch(), AimaPuzzle.MANHATTAN)),
            FIFTEENS.peer(
                "hipster",
                puzzle -> goalAmong(Hipster.createAStar(HipsterPuzzle.of(puzzle, true))))),
        Race.toTheAnswer(
            "bfs",
            FARTHEST.plain(Search.breadthFirst()),
            afterOtherProblems(FARTHEST.plain(Search.breadthFirst()), Search.breadthFirst()),
            FARTHEST.builtIn(Search.breadthFirst()),
            FARTHEST.peer("textbook", puzzle -> Race.expect(31, Textbook.breadthFirst(puzzle))),
            aima(FARTHEST, BreadthFirstSearch::new),
            FARTHEST.peer(
                "hipster",
                puzzle ->
                    goalAmong(Hipster.createBreadthFirstSearch(HipsterPuzzle.of(puzzle, false))))),
        Race.toTheAnswer(
            "ucs",
            FARTHEST.plain(Search.uniformCost()),
            FARTHEST.builtIn(Search.uniformCost()),
            aima(FARTHEST, UniformCostSearch::new),
            FARTHEST.peer(
                "hipster",
                puzzle -> goalAmong(Hipster.createDijkstra(HipsterPuzzle.of(puzzle, false))))),
        Race.perUnit(
            "dfs",
            FARTHEST.plain(Search.depthFirst()),
            FARTHEST.builtIn(Search.depthFirst()),
            aima(FARTHEST, () -> new DepthFirstSearch(new GraphSearch())),
            FARTHEST.peer(
                "hipster",
                puzzle ->
                    goalAmong(Hipster.createDepthFirstSearch(HipsterPuzzle.of(puzzle, false))))),
        Race.perUnit(
            "greedy",
            FIFTEENS.plain(Search.greedy()),
            FIFTEENS.builtIn(Search.greedy()),
            aima(
                FIFTEENS,
                () -> new GreedyBestFirstSearch(new GraphSearch(), AimaPuzzle.MANHATTAN))),
        Race.toTheAnswer(
            "bidirectional",
            EIGHTS.plain(Search.bidirectional()),
            EIGHTS.builtIn(Search.bidirectional()),
            aima(EIGHTS, () -> new BreadthFirstSearch(new BidirectionalSearch()))),
        Race.toTheAnswer(
            "dls",
            FARTHEST.plain(limited),
            FARTHEST.builtIn(limited),
            aima(FARTHEST, () -> new DepthLimitedSearch(12))),
        Race.toTheAnswer(
            "ids",
            SHALLOW.plain(deepening),
            SHALLOW.builtIn(deepening),
            aima(SHALLOW, IterativeDeepeningSearch::new)),
        Race.toTheAnswer(
            "idastar",
            EIGHTS.plain(Search.idaStar()),
            EIGHTS.builtIn(Search.idaStar()),
            afterOtherProblems(EIGHTS.builtIn(Search.idaStar()), Search.idaStar()),
            EIGHTS.peer(
                "hipster",
                puzzle -> goalAmong(Hipster.createIDAStar(HipsterPuzzle.of(puzzle, true))))),
        Race.toTheAnswer(
            "rbfs",
            EIGHTS.plain(Search.recursiveBestFirst()),
            EIGHTS.builtIn(Search.recursiveBestFirst()),
            aima(
                EIGHTS,
                () ->
                    new RecursiveBestFirstSearch(
                        new AStarEvaluationFunction(AimaPuzzle.MANHATTAN), true))));
  }
}
