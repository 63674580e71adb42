package dev.wend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.local.Annealing;
import dev.wend.local.Breeding;
import dev.wend.local.Climbing;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What each local method and remedy does on a path. */
class LocalPathTest {
  private static final Climbing PLAIN = Climbing.PLAIN;

  /** A row of cells with these estimates, from the first to the last. */
  private static Problem<Integer, String> row(int... estimates) {
    int last = estimates.length - 1;
    return Problem.from(0)
        .operator("left", cell -> cell > 0, cell -> cell - 1)
        .operator("right", cell -> cell < last, cell -> cell + 1)
        .goal(cell -> cell == last)
        .withHeuristic(cell -> estimates[cell]);
  }

  private static Problem<Integer, String> countingTo(int goal) {
    return Problem.from(0)
        .operator("add one", n -> true, n -> n + 1)
        .operator("add three", n -> true, n -> n + 3)
        .goal(n -> n == goal)
        .withHeuristic(n -> Math.abs(goal - n));
  }

  private static boolean solves(Climbing options, Problem<Integer, String> problem) {
    return Search.hillClimbing(options).solve(problem).solution().isPresent();
  }

  @Test
  void hillClimbingTakesTheFirstBetterSuccessorAndSteepestAscentTheBest() {
    Result<Integer, String> first = Search.hillClimbing().solve(countingTo(6));
    assertThat(first.orElseThrow().states()).containsExactly(0, 1, 2, 3, 4, 5, 6);
    assertThat(first.statistics().generated()).isEqualTo(6);

    Result<Integer, String> best = Search.steepestAscent().solve(countingTo(6));
    assertThat(best.orElseThrow().states()).containsExactly(0, 3, 6);
    assertThat(best.statistics())
        .extracting(
            Statistics::expanded, Statistics::generated, Statistics::stored, Statistics::maxDepth)
        .containsExactly(2L, 4L, 3L, 2L);
  }

  @Test
  void aLocalOptimumIsUndecidedAndIsTheClosestState() {
    Problem<Integer, String> problem = row(3, 1, 2, 1, 0);
    var stuck =
        (Result.Undecided<Integer, String>)
            Search.hillClimbing()
                .solve(problem.withHeuristic(Heuristic.admissible(problem.heuristic())));
    assertThat(stuck.reason()).isEqualTo(Reason.STUCK);
    assertThat(stuck.closest().states()).containsExactly(0, 1);
    assertThat(stuck.lowerBound()).isEqualTo(3);
  }

  @Test
  void sidewaysMovesCrossAPlateauOfThatWidthAndAreRenewedByProgress() {
    Problem<Integer, String> plateaus = row(5, 5, 5, 4, 4, 4, 0);
    assertThat(solves(PLAIN.withSideways(1), plateaus)).isFalse();
    assertThat(solves(PLAIN.withSideways(2), plateaus)).isTrue();
  }

  @Test
  void theOtherRemediesCrossARidge() {
    Problem<Integer, String> ridge = row(3, 6, 7, 2, 1, 0);
    assertThat(solves(PLAIN.withLookAhead(2), ridge)).isFalse();
    assertThat(solves(PLAIN.withLookAhead(3), ridge)).isTrue();
    assertThat(solves(PLAIN.withJump(2), ridge)).isTrue();
    assertThat(solves(PLAIN.withBacktrack(true), ridge)).isTrue();
    assertThat(solves(PLAIN.withRestarts(10), ridge)).isTrue();
    assertThat(Search.enforcedHillClimbing().solve(ridge).solution()).isPresent();
  }

  @Test
  void enforcedClimbingCrossesAVeryWidePlateauThatStretchesBothWays() {
    Problem<Integer, String> line =
        Problem.from(0)
            .operator("down", n -> true, n -> n - 1)
            .operator("up", n -> true, n -> n + 1)
            .goal(n -> n == 100_000);
    assertThat(Search.enforcedHillClimbing().solve(line).orElseThrow().length()).isEqualTo(100_000);
  }

  @Test
  void aFrozenAnnealerTakesNoWorseMoveAndAWarmOneDoes() {
    Problem<Integer, String> ridge = row(3, 6, 7, 2, 1, 0);
    Annealing schedule = Annealing.AUTOMATIC.withSteps(2000);
    assertThat(Search.annealing(schedule.withTemperature(0.01)).solve(ridge).solution()).isEmpty();
    assertThat(Search.annealing(schedule).solve(ridge).solution()).isPresent();
  }

  @Test
  void annealingSetsItsTemperatureToTheScaleOfTheProblem() {
    for (double scale : new double[] {1e-6, 1e9}) {
      Problem<Integer, String> ridge = row(3, 6, 7, 2, 1, 0);
      Heuristic<Integer> scaled = cell -> scale * ridge.heuristic().estimate(cell);
      assertThat(Search.annealing().solve(ridge.withHeuristic(scaled)).solution()).isPresent();
    }
  }

  @Test
  void genomesGrowAsLongAsThePathNeeds() {
    assertThat(Search.genetic().solve(countingTo(2000)).orElseThrow().end()).isEqualTo(2000);
  }

  static Stream<Named<Search>> stochasticDefaults() {
    return Stream.of(
        Named.of("annealing", Search.annealing()),
        Named.of("genetic", Search.genetic()),
        Named.of("random walk", Search.randomWalk()));
  }

  @ParameterizedTest
  @MethodSource("stochasticDefaults")
  void aHopelessSearchEndsByItselfInBoundedMemory(Search search) {
    Problem<Integer, String> ring =
        Problem.from(0).operator("on", n -> true, n -> (n + 1) % 5).goal(n -> false);
    var result = (Result.Undecided<Integer, String>) search.solve(ring);
    assertThat(result.reason()).isEqualTo(Reason.STUCK);
    assertThat(result.statistics().stored()).isLessThan(200);
  }

  @ParameterizedTest
  @MethodSource("stochasticDefaults")
  void anotherSeedGivesAnotherRun(Search search) {
    Stream<Object> plans =
        IntStream.range(0, 5)
            .mapToObj(seed -> search.seed(seed).nodeLimit(30).solve(countingTo(1000)))
            .map(result -> ((Result.Undecided<Integer, String>) result).closest());
    assertThat(plans).doesNotHaveDuplicates();
  }

  @Test
  void refusesWhatItCannotHonour() {
    assertThatThrownBy(() -> Search.annealing().duplicates(Duplicates.ALL).solve(row(1, 0)))
        .isInstanceOf(UnsupportedSearchException.class)
        .hasMessageContaining("backtrack");
    assertThatThrownBy(() -> Search.genetic().maxSuccessors(2).solve(row(1, 0)))
        .isInstanceOf(UnsupportedSearchException.class);
    assertThatThrownBy(() -> Search.hillClimbing().solve(row(1, 0).withHeuristic(Heuristic.zero())))
        .isInstanceOf(UnsupportedSearchException.class)
        .hasMessageContaining("needs a heuristic");
  }

  @Test
  void namesAnOptionThatIsOutOfRange() {
    assertThatThrownBy(() -> PLAIN.withJump(-1))
        .hasMessage("The length of a jump must be 0 or more, not -1");
    assertThatThrownBy(() -> Annealing.AUTOMATIC.withCooling(1)).hasMessageContaining("cooling");
    assertThatThrownBy(() -> Annealing.AUTOMATIC.withTemperature(Double.NaN))
        .hasMessageContaining("temperature");
    assertThatThrownBy(() -> Breeding.DEFAULT.withMutation(1.5)).hasMessageContaining("mutation");
    assertThatThrownBy(() -> Search.randomWalk(0, 0)).hasMessageContaining("steps");
  }
}
