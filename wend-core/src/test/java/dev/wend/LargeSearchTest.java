package dev.wend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wend.form.DenseSpace;
import dev.wend.form.Packing;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only shows beyond the size at which searches keep the textbook order. */
class LargeSearchTest {

  private static List<Long> counters(Result<?, ?> result) {
    Statistics s = result.statistics();
    return List.of(
        s.expanded(), s.generated(), s.stored(), s.reopened(), s.maxFrontier(), s.maxDepth());
  }

  record Cheap<S>(Heuristic<S> heuristic) implements Heuristic<S> {
    @Override
    public double estimate(S state) {
      return heuristic.estimate(state);
    }

    @Override
    public Promise promise() {
      return Promise.ADMISSIBLE;
    }

    @Override
    public boolean isCheap() {
      return true;
    }
  }

  /** Scrambled numbers with three moves each, so that paths cross everywhere. */
  private static Problem<Integer, Integer> tangle(int size, long seed) {
    int[] next = new SplittableRandom(seed).ints(3L * size, 0, size).toArray();
    return Problem.from(0)
        .<Integer>successors(
            (n, out) -> IntStream.range(0, 3).forEach(move -> out.add(move, next[3 * n + move])))
        .goal(n -> n == size - 1)
        .withTraits(Trait.UNIT_COSTS);
  }

  @Test
  void deferringSuccessorsKeepsAStarOptimalInEveryForm() {
    int deferring = 0;
    for (int seed = 0; seed < 12; seed++) {
      Problem<Integer, Integer> blind = tangle(60_000, seed);
      double scale = seed % 2 == 0 ? 1 : 0.5;
      // Admissible, since only the goal and the states next to it are less than two moves away.
      Heuristic<Integer> erratic =
          n -> {
            boolean[] near = {blind.isGoal(n)};
            blind.successors(n, (move, state, cost) -> near[0] |= blind.isGoal(state));
            return near[0] ? 0 : scale * (n % 3);
          };
      Problem<Integer, Integer> problem = blind.withHeuristic(new Cheap<>(erratic));
      Result<Integer, Integer> result = Search.aStar().solve(problem);
      Result<Integer, Integer> eager =
          Search.aStar().solve(blind.withHeuristic(Heuristic.admissible(erratic)));

      assertThat(result.solution().map(Plan::cost))
          .isEqualTo(Search.breadthFirst().solve(blind).solution().map(Plan::cost));
      assertThat(result.isOptimal() || result instanceof Result.Unsolvable).isTrue();
      assertThat(
              counters(
                  Search.aStar()
                      .solve(problem.withPacking(Packing.ofLong(n -> n, word -> (int) word)))))
          .isEqualTo(counters(result));
      Packing<Integer> dense = new DenseSpace(60_000).packing(n -> n, n -> n);
      assertThat(counters(Search.aStar().solve(problem.withPacking(dense))))
          .isEqualTo(counters(result));
      assertThat(counters(Search.aStar().solve(problem, event -> {}))).isEqualTo(counters(result));
      deferring += result.statistics().stored() < eager.statistics().stored() ? 1 : 0;
    }
    assertThat(deferring).isPositive();
  }

  @Test
  void roundingNeverReopensAStateUnderAConsistentEstimate() {
    Problem<Samples.Cell, String> maze = Samples.maze(400, 2, Math.sqrt(2));
    Heuristic<Samples.Cell> octile =
        cell ->
            399
                - Math.min(cell.x(), cell.y())
                + (Math.sqrt(2) - 1) * (399 - Math.max(cell.x(), cell.y()));
    Result<Samples.Cell, String> result =
        Search.aStar().solve(maze.withHeuristic(Heuristic.consistent(octile)));
    assertThat(result.isOptimal()).isTrue();
    assertThat(result.statistics().reopened()).isZero();
    assertThat(result.orElseThrow().cost())
        .isCloseTo(Search.uniformCost().solve(maze).orElseThrow().cost(), within(1e-6));
  }

  @Test
  void idaStarDoesGeometricWorkOnManyDistinctCostsAndStillProvesTheOptimum() {
    Problem<Long, String> tree =
        Problem.from(1L)
            .operator(
                "left", n -> true, n -> 2 * n, n -> new SplittableRandom(2 * n).nextDouble(1, 2))
            .operator(
                "right",
                n -> true,
                n -> 2 * n + 1,
                n -> new SplittableRandom(2 * n + 1).nextDouble(1, 2))
            .goal(n -> n > 30_000 && n % 1000 == 0);
    Result<Long, String> reference = Search.uniformCost().solve(tree);
    Result<Long, String> result = Search.idaStar().solve(tree);
    assertThat(result.isOptimal()).isTrue();
    assertThat(result.orElseThrow()).isEqualTo(reference.orElseThrow());
    assertThat(result.statistics().expanded()).isLessThan(20 * reference.statistics().expanded());
  }

  @Test
  void theIndexFindsEveryStateAfterGrowingManyTimes() {
    int size = 2_500_000;
    Problem<Integer, String> ring =
        Problem.from(0)
            .operator("next", n -> true, n -> (n + 1) % size)
            .operator("jump", n -> true, n -> (int) (7L * n % size))
            .goal(n -> false)
            .withPacking(Packing.ofLong(n -> n, word -> (int) word));
    Result<Integer, String> result = Search.breadthFirst().solve(ring);
    assertThat(result).isInstanceOf(Result.Unsolvable.class);
    assertThat(result.statistics().stored()).isEqualTo(size);
  }

  @Test
  void aBeamForgetsWhatItDrops() {
    Result<Long, String> result = Search.beam(10).nodeLimit(50_000).solve(Samples.ENDLESS);
    assertThat(result.statistics().maxFrontier()).isEqualTo(10);
    assertThat(result.statistics().stored())
        .isLessThanOrEqualTo(result.statistics().expanded() + 10);
  }

  @Test
  void smaStarFindsTheOptimumWithinItsNodes() {
    Problem<Samples.Cell, String> maze =
        Samples.maze(9, 5, 2)
            .withHeuristic(Heuristic.admissible(cell -> 8 - cell.x() + 0.8 * (8 - cell.y())));
    Result<Samples.Cell, String> result = Search.smaStar(25).solve(maze);
    assertThat(result.isOptimal()).isTrue();
    assertThat(result.orElseThrow().cost())
        .isEqualTo(Search.uniformCost().solve(maze).orElseThrow().cost());
    assertThat(result.statistics().stored()).isEqualTo(25);
  }

  @Test
  void aPathOfTenMillionMovesOverflowsNoStack() {
    Problem<Integer, String> oneWay =
        Problem.from(0).operator("on", n -> true, n -> n + 1).goal(n -> n == 10_000_000);
    for (Search search : List.of(Search.breadthFirst(), Search.backtracking())) {
      assertThat(search.solve(oneWay).orElseThrow().length()).isEqualTo(10_000_000);
    }
    for (Search search :
        List.of(
            Search.idaStar(),
            Search.recursiveBestFirst(),
            Search.smaStar(),
            Search.branchAndBound())) {
      assertThat(search.solve(Samples.line(200_000)).orElseThrow().length()).isEqualTo(200_000);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
  void aSearchThatFillsTheHeapEndsUndecided(String collector) throws IOException {
    assertThat(Jvm.linesPrintedBy("-Xmx48m", collector, HeapFiller.class.getName()))
        .hasSize(5)
        .containsOnly("MEMORY_LIMIT true");
  }

  static final class HeapFiller {
    private HeapFiller() {}

    public static void main(String[] args) {
      Problem<String, String> bulky =
          Problem.from("x".repeat(2_000_000))
              .operator("on", s -> true, s -> s + "x")
              .goal(s -> false);
      report(Search.breadthFirst().solve(Samples.ENDLESS));
      report(
          Search.aStar().solve(Samples.ENDLESS.withPacking(Packing.ofLong(n -> n, word -> word))));
      report(Search.backtracking().solve(Samples.line(Integer.MAX_VALUE)));
      report(Search.recursiveBestFirst().solve(Samples.line(Integer.MAX_VALUE)));
      report(Search.greedy().solve(bulky));
    }

    private static void report(Result<?, ?> result) {
      System.out.println(
          ((Result.Undecided<?, ?>) result).reason() + " " + (result.statistics().expanded() > 5));
    }
  }

  @Test
  void anExactEstimateLeadsStraightToAFarGoal() {
    int side = 15_000;
    Problem<Point, String> corners =
        Problem.from(new Point(0, 0))
            .operator("right", at -> at.x() < side, at -> new Point(at.x() + 1, at.y()))
            .operator("up", at -> at.y() < side, at -> new Point(at.x(), at.y() + 1))
            .goal(at -> at.x() + at.y() == 2 * side)
            .withHeuristic(Heuristic.consistent(at -> 2 * side - at.x() - at.y()));

    assertThat(Search.aStar().solve(corners).statistics().expanded()).isEqualTo(2L * side);
  }

  private record Point(int x, int y) {}
}
