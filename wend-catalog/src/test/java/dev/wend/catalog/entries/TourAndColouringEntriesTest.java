package dev.wend.catalog.entries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Reason;
import dev.wend.Result;
import dev.wend.catalog.Catalog;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.solve.Answer;
import dev.wend.catalog.solve.Enumeration;
import dev.wend.catalog.solve.Monitor;
import dev.wend.catalog.solve.Request;
import dev.wend.catalog.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TourAndColouringEntriesTest {
  @TempDir Path folder;

  private static Request request(String... options) {
    Map<String, List<String>> texts = new HashMap<>(Map.of("seed", List.of("1")));
    for (String option : options) {
      String[] parts = option.split("=", 2);
      texts.put(parts[0], List.of(parts[1]));
    }
    return Request.of(new Arguments(texts));
  }

  private static Instance<?, ?> instance(String problem, Request request) {
    return Catalog.problem(problem).instances(request.arguments(), request.seed()).get(0);
  }

  private static Result<?, ?> solve(String problem, String... options) {
    Request request = request(options);
    return Solver.solve(instance(problem, request), request).result();
  }

  private String pentagon() throws IOException {
    return "file=" + Files.writeString(folder.resolve("ring.csv"), "A,B\nB,C\nC,D\nD,E\nE,A\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 12, 35})
  void autoProvesTheTourThatAStarFinds(int cities) {
    Result<?, ?> auto = solve("tsp", "cities=" + cities);
    assertThat(auto.isOptimal()).isTrue();
    assertThat(auto.orElseThrow().length()).isEqualTo(cities);
    assertThat(auto.orElseThrow().cost())
        .isEqualTo(solve("tsp", "cities=" + cities, "algorithm=astar").orElseThrow().cost());
  }

  @Test
  void aStoppedRunGivesItsBestTourAndItsBound() {
    var solved = (Result.Solved<?, ?>) solve("tsp", "cities=400", "node-limit=1000000");
    assertThat(solved.stoppedBy()).hasValue(Reason.NODE_LIMIT);
    assertThat(solved.plan().cost() / solved.lowerBound()).isBetween(1.0001, 1.05);
  }

  @Test
  void anExpiredLimitLeavesAHugeInstanceItsQuickestTour() {
    Request request = request("cities=200000", "time-limit=0");
    Answer<?, ?> answer = Solver.solve(instance("tsp", request), request);

    assertThat(answer.approach().algorithm()).isEqualTo("space-filling-curve");
    // The shortest tour of random points is about 0.7124 * sqrt(cities * area) long.
    assertThat(answer.result().orElseThrow().cost() / (0.7124 * 100 * 200_000))
        .isBetween(1.0, 1.45);
    assertThat(((Result.Solved<?, ?>) answer.result()).stoppedBy()).hasValue(Reason.TIME_LIMIT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "annealing"})
  void anExpiredLimitEndsTheBoundOfAHugeInstance(String method) {
    var result =
        (Result.Undecided<?, ?>)
            solve("tsp", "cities=200000", "time-limit=0", "algorithm=" + method);

    assertThat(result.reason()).isEqualTo(Reason.TIME_LIMIT);
    assertThat(result.lowerBound()).isZero();
  }

  @Test
  void limitsOnCostAndDepthApplyToTheTour() {
    long shortest = Math.round(solve("tsp", "cities=25").orElseThrow().cost());
    assertThat(solve("tsp", "cities=25", "cost-limit=" + shortest).isOptimal()).isTrue();
    assertThat(solve("tsp", "cities=25", "depth-limit=24")).isInstanceOf(Result.Undecided.class);
  }

  @Test
  void anOddRingNeedsThreeColours() throws IOException {
    assertThat(solve("coloring", pentagon(), "colors=2")).isInstanceOf(Result.Unsolvable.class);
    Result<?, ?> fewest = solve("coloring", pentagon(), "fewest=true");
    assertThat(fewest.isOptimal()).isTrue();
    assertThat(fewest.orElseThrow().cost()).isEqualTo(3);
  }

  @Test
  void aCountIncludesColouringsThatDifferOnlyInTheirNames() throws IOException {
    Request request = request(pentagon(), "colors=3", "count-solutions=true");
    Enumeration<?, ?> enumeration = new Enumeration<>(instance("coloring", request), request);
    assertThat(enumeration.run(Monitor.NONE, plan -> {}).tally().count()).isEqualTo(30);
  }
}
