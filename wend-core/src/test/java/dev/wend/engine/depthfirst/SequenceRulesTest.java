package dev.wend.engine.depthfirst;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.Problem;
import dev.wend.Result;
import dev.wend.Search;
import dev.wend.Shuffles;
import dev.wend.Solutions;
import dev.wend.engine.Settings;
import dev.wend.engine.Task;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequenceRulesTest {

  /** The least cost of each state within so many moves, over the paths that the rules allow. */
  private static void walk(
      Shuffles puzzle,
      SequenceRules rules,
      long at,
      List<Integer> row,
      double cost,
      int moves,
      Map<List<Integer>, Double> least,
      int[] paths) {
    least.merge(row, cost, Math::min);
    paths[0]++;
    if (moves > 0) {
      puzzle.successors(
          row,
          (move, next, price) -> {
            if (rules == null || ((at >> move) & 1) != 0) {
              walk(
                  puzzle,
                  rules,
                  rules == null ? 0 : rules.after(at, move),
                  next,
                  cost + price,
                  moves - 1,
                  least,
                  paths);
            }
          });
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "0,3"})
  void keepEveryStateAtItsCostWithinAnyDepth(int least, int most) {
    for (int seed = 0; seed < 30; seed++) {
      Shuffles puzzle = new Shuffles(seed, 6, least, most);
      int[] count = {0};
      puzzle.successors(puzzle.start(), (move, next, cost) -> count[0]++);
      var learner = SequenceLearner.of(Task.of(puzzle, false, Settings.DEFAULT, null), row -> 0);
      while (learner.advance(30 + 10 * seed)) {}
      SequenceRules rules = learner.rules(row -> (1L << count[0]) - 1);
      Map<List<Integer>, Double> pruned = new HashMap<>();
      Map<List<Integer>, Double> all = new HashMap<>();
      int[] fewer = {0};
      int[] more = {0};
      walk(puzzle, rules, rules.start(0), puzzle.start(), 0, 4 + seed % 3, pruned, fewer);
      walk(puzzle, null, 0, puzzle.start(), 0, 4 + seed % 3, all, more);
      assertThat(pruned).as("seed %s", seed).isEqualTo(all);
      assertThat(fewer[0]).isLessThan(more[0]);
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,3"})
  void longSearchesStayOptimalAndDoLess(int least, int most) {
    int pruned = 0;
    for (int seed = 0; seed < 25; seed++) {
      Shuffles puzzle = new Shuffles(seed, 7, least, most);
      Result<List<Integer>, Integer> result =
          Search.idaStar().nodeLimit(60_000).solve(puzzle.withSituations(row -> 0));
      if (result.solution().isPresent() && result.statistics().expanded() > 10_000) {
        assertThat(result.isOptimal() || result.statistics().expanded() == 60_000).isTrue();
        assertThat(!result.isOptimal() || result.orElseThrow().cost() == puzzle.optimum()).isTrue();
        pruned +=
            Search.idaStar().nodeLimit(result.statistics().expanded()).solve(puzzle).isOptimal()
                ? 0
                : 1;
      }
    }
    assertThat(pruned).isGreaterThan(2);
  }

  private static Problem<List<Integer>, String> lattice() {
    return Problem.from(List.of(0, 0))
        .operator("east", p -> true, p -> List.of(p.get(0) + 1, p.get(1)))
        .operator("north", p -> true, p -> List.of(p.get(0), p.get(1) + 1))
        .goal(List.of(8, 8)::equals);
  }

  @Test
  void countingSkipsNothing() {
    assertThat(Solutions.all(lattice().withSituations(p -> 0)).depthLimit(16).finish().count())
        .isEqualTo(12_870);
  }

  @Test
  void refusesSituationsThatHideADifference() {
    Problem<Integer, String> numbers =
        Problem.from(0)
            .operator("add", n -> true, n -> n + 1)
            .operator("triple", n -> true, n -> 3 * n)
            .goal(n -> n < 0);
    assertThatThrownBy(() -> Search.depthLimited(16).solve(numbers.withSituations(n -> 0)))
        .hasMessageContaining("same situation");
  }
}
