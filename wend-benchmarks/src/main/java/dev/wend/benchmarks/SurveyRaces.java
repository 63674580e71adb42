package dev.wend.benchmarks;

import dev.wend.Problem;
import dev.wend.audit.Audit;
import dev.wend.explore.Explorer;
import dev.wend.problems.tiles.Board;
import java.util.List;

/** Exploring and checking the whole 8-puzzle. The unit of work is a state. */
final class SurveyRaces {
  private static final Board START = Puzzle.goal(3);
  private static final long STATES = 181_440;

  private SurveyRaces() {}

  static List<Race> all() {
    Puzzle puzzle = Puzzle.of(START);
    Problem<?, ?> tiles = Puzzle.builtIn(START);
    Problem<?, ?> plain = puzzle.asProblem();
    return List.of(
        Race.toTheAnswer(
            "explore",
            explore("wend plain", plain),
            explore("wend tiles", tiles),
            counting("textbook", () -> Textbook.explore(puzzle))),
        Race.toTheAnswer("check-plain", explore("wend explore", plain), check(plain)),
        Race.toTheAnswer("check-tiles", explore("wend explore", tiles), check(tiles)));
  }

  private static Race.Entrant explore(String name, Problem<?, ?> problem) {
    return counting(name, () -> Explorer.create().explore(problem).states());
  }

  private static Race.Entrant check(Problem<?, ?> problem) {
    return counting(
        "check",
        () -> {
          Audit<?, ?> audit = Audit.of(problem);
          audit.assertPassed();
          return audit.statesChecked();
        });
  }

  private static Race.Entrant counting(String name, Race.Job job) {
    return Race.Entrant.of(
        name,
        () -> {
          Race.expect(STATES, job.run());
          return STATES;
        });
  }
}
