package dev.wend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.local.Annealing;
import dev.wend.local.Breeding;
import dev.wend.local.Climbing;
import dev.wend.watch.Event;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The local methods on a landscape whose every candidate is a solution. */
class LandscapeTest {
  private static final String METHODS = "dev.wend.LocalContractTest#methods";

  @ParameterizedTest
  @MethodSource(METHODS)
  void endsWithTheBestCandidateThatItStoodOnWatchedOrNot(Search method) {
    for (int seed = 0; seed < 12; seed++) {
      SeededTour tour = new SeededTour(6, seed);
      Search search = seed % 2 == 0 ? method.seed(seed) : method.seed(seed).nodeLimit(3L * seed);
      List<Double> taken = new ArrayList<>();
      List<Node<List<Integer>, Integer>> announced = new ArrayList<>();
      Result<List<Integer>, Integer> watched =
          search.solve(
              tour,
              event -> {
                if (event instanceof Event.Taken<List<Integer>, Integer> step) {
                  taken.add(step.node().h());
                  assertThat(announced.isEmpty() ? step.node() : announced.remove(0))
                      .isEqualTo(step.node());
                } else if (event instanceof Event.Stepped<List<Integer>, Integer> step) {
                  var frontier = step.view().frontier().toList();
                  assertThat(frontier).hasSize((int) step.view().frontierSize());
                  announced.add(frontier.get(0));
                }
              });
      Result<List<Integer>, Integer> unwatched = search.solve(tour);

      assertThat(watched.orElseThrow().cost()).isEqualTo(Collections.min(taken));
      assertThat(watched.isOptimal()).isFalse();
      assertThat(watched.solution()).isEqualTo(unwatched.solution());
      assertThat(watched.statistics().generated()).isEqualTo(unwatched.statistics().generated());
    }
  }

  @Test
  void aClimbEndsWhereNoMoveImproves() {
    for (int seed = 0; seed < 20; seed++) {
      List<Fate> lastStep = new ArrayList<>();
      Search.hillClimbing()
          .seed(seed)
          .solve(
              new SeededTour(9, seed),
              event -> {
                if (event instanceof Event.Taken) {
                  lastStep.clear();
                } else if (event instanceof Event.Generated<List<Integer>, Integer> child) {
                  lastStep.add(child.fate());
                }
              });
      assertThat(lastStep).hasSize(8 * 7 / 2).containsOnly(Fate.PRUNED);
    }
  }

  @Test
  void theStrongerMethodsFindTheShortestOfSmallTours() {
    for (int seed = 0; seed < 4; seed++) {
      SeededTour tour = new SeededTour(8, seed);
      double shortest = Search.uniformCost().solve(tour).orElseThrow().cost();
      for (Search search :
          List.of(
              Search.annealing(Annealing.AUTOMATIC.withRestarts(1)),
              Search.genetic(Breeding.DEFAULT.withGenerations(100)),
              Search.hillClimbing(Climbing.PLAIN.withRestarts(30)))) {
        assertThat(search.solve(tour).orElseThrow().cost()).isEqualTo(shortest);
      }
    }
  }

  @Test
  void aCancelledRunHandsOverItsBestWithoutHavingCopiedEachImprovement() {
    SeededTour tour = new SeededTour(300, 1);
    Run<List<Integer>, Integer> run = Search.hillClimbing().start(tour);
    run.advance(500);
    run.cancel();
    var solved = (Result.Solved<List<Integer>, Integer>) run.finish();
    assertThat(tour.plansAndCopies).isLessThan(10);
    assertThat(solved.stoppedBy()).contains(Reason.CANCELLED);
    assertThat(solved.plan())
        .isEqualTo(Search.hillClimbing().nodeLimit(500).solve(tour).orElseThrow());
  }

  @Test
  void aSolutionBeyondALimitIsNone() {
    SeededTour tour = new SeededTour(8, 0);
    assertThat(Search.hillClimbing().costLimit(1).solve(tour))
        .hasFieldOrPropertyWithValue("reason", Reason.COST_LIMIT);
    assertThat(Search.hillClimbing().depthLimit(7).solve(tour))
        .hasFieldOrPropertyWithValue("reason", Reason.DEPTH_LIMIT);
  }

  @Test
  void refusesAPolicyForDuplicates() {
    assertThatThrownBy(
            () -> Search.annealing().duplicates(Duplicates.PATH).solve(new SeededTour(5, 0)))
        .isInstanceOf(UnsupportedSearchException.class);
  }
}
