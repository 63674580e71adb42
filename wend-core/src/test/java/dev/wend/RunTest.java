package dev.wend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RunTest {
  static List<Search> searches() {
    return List.of(
        Search.breadthFirst(),
        Search.aStar(),
        Search.idaStar(),
        Search.recursiveBestFirst(),
        Search.smaStar(1000));
  }

  private static Reason reason(Result<?, ?> result) {
    return ((Result.Undecided<?, ?>) result).reason();
  }

  @ParameterizedTest
  @MethodSource("searches")
  void namesTheLimitThatStoppedIt(Search search) {
    assertThat(reason(search.timeLimit(Duration.ofMillis(20)).solve(Samples.ENDLESS)))
        .isEqualTo(Reason.TIME_LIMIT);
    assertThat(reason(search.nodeLimit(500).solve(Samples.ENDLESS))).isEqualTo(Reason.NODE_LIMIT);
    assertThat(reason(search.depthLimit(5).solve(Samples.ENDLESS))).isEqualTo(Reason.DEPTH_LIMIT);
    assertThat(reason(search.costLimit(5.5).solve(Samples.ENDLESS))).isEqualTo(Reason.COST_LIMIT);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void givesItsBoundAndTheWayToTheMostPromisingState(Search search) {
    Result.Undecided<Integer, String> result =
        (Result.Undecided<Integer, String>) search.nodeLimit(7).solve(Samples.line(100));
    assertThat(result.closest().states()).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
    assertThat(result.lowerBound()).isEqualTo(search.isInformed() ? 100 : 7);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void isCancelledFromAnotherThread(Search search) {
    Run<Long, String> run = search.start(Samples.ENDLESS);
    run.advance(100);
    CompletableFuture<Result<Long, String>> result = CompletableFuture.supplyAsync(run::finish);
    run.cancel();
    assertThat(reason(result.join())).isEqualTo(Reason.CANCELLED);
    assertThat(result.join().statistics().expanded()).isPositive();
  }

  @Test
  void isCancelledByAnInterruptAndKeepsTheFlag() {
    Thread.currentThread().interrupt();
    Result<Long, String> result = Search.breadthFirst().solve(Samples.ENDLESS);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(reason(result)).isEqualTo(Reason.CANCELLED);
  }

  @Test
  void slicesContinueOneSearchAndAreHarmlessAfterItsEnd() {
    Problem<Samples.Cell, String> maze = Samples.maze(150, 1, 1);
    Run<Samples.Cell, String> run = Search.uniformCost().start(maze);
    int slices = 1;
    while (run.advance(Duration.ZERO)) {
      slices++;
    }
    assertThat(slices).isGreaterThan(5);
    assertThat(run.step()).isFalse();
    assertThat(run.finish().statistics().generated())
        .isEqualTo(Search.uniformCost().solve(maze).statistics().generated());
  }

  @Test
  void aNodeLimitThatJustSufficesSolves() {
    assertThat(Search.breadthFirst().nodeLimit(12).solve(Samples.JUGS).isOptimal()).isTrue();
    assertThat(reason(Search.breadthFirst().nodeLimit(11).solve(Samples.JUGS)))
        .isEqualTo(Reason.NODE_LIMIT);
  }

  @Test
  void aMemoryLimitCountsTheStatesThemselves() {
    Problem<String, String> wide =
        Problem.from("x".repeat(1000))
            .<String>successors(
                (text, out) -> List.of("a", "b").forEach(letter -> out.add(letter, text + letter)))
            .goal(text -> false);
    Result<String, String> result = Search.breadthFirst().memoryLimit(20 << 20).solve(wide);
    assertThat(reason(result)).isEqualTo(Reason.MEMORY_LIMIT);
    assertThat(result.statistics().stored()).isBetween(15_000L, 25_000L);
  }

  @Test
  void anytimeSearchReportsBetterAndBetterSolutionsAndEndsWithTheOptimum() {
    Problem<Samples.Cell, String> maze =
        Samples.maze(60, 3, Math.sqrt(2))
            .withHeuristic(Heuristic.consistent(cell -> Math.hypot(59 - cell.x(), 59 - cell.y())));
    List<Result.Solved<Samples.Cell, String>> reports = new ArrayList<>();
    Result<Samples.Cell, String> result =
        Search.anytime(5).start(maze).onImprovement(reports::add).finish();
    double optimum = Search.uniformCost().solve(maze).orElseThrow().cost();

    assertThat(reports.stream().map(report -> report.plan().cost()).toList())
        .hasSizeGreaterThan(1)
        .doesNotHaveDuplicates()
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(reports)
        .allSatisfy(report -> assertThat(report.lowerBound()).isBetween(1.0, optimum + 1e-6));
    assertThat(result.isOptimal()).isTrue();
    assertThat(result.orElseThrow().cost()).isCloseTo(optimum, within(1e-6));
  }
}
