package dev.wend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.engine.Settings;
import dev.wend.local.Annealing;
import dev.wend.local.Climbing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Restarts on several threads, with the spreading forced early. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ParallelRestartsTest {
  private static final List<Search> METHODS =
      List.of(
          Search.hillClimbing(Climbing.PLAIN.withSteps(20).withRestarts(8)),
          Search.annealing(Annealing.AUTOMATIC.withSteps(4).withRestarts(8)),
          Search.randomWalk(2, 12));

  private static Search spread(Search search, long seed) {
    return search.threads(new Settings.Forced(2 + (int) (seed % 3), 0));
  }

  @Test
  void findsThePlanThatOneThreadFinds() {
    for (int seed = 0; seed < 150; seed++) {
      SeededGraph graph = new SeededGraph(seed);
      for (Search method : METHODS) {
        Search search =
            method.seed(seed).direction(seed % 2 == 0 ? Direction.FORWARD : Direction.BACKWARD);
        Result<Integer, SeededGraph.Edge> alone = search.solve(graph);
        Result<Integer, SeededGraph.Edge> together =
            spread(search, seed).solve(seed % 4 < 2 ? graph : graph.inFastForms());
        MethodContractTest.assertTruthful(together, graph, graph.toString());
        assertThat(together.getClass()).as("%s", graph).isEqualTo(alone.getClass());
        assertThat(together.solution()).as("%s", graph).isEqualTo(alone.solution());
      }
    }
  }

  @Test
  void keepsTheBestOfAllAttemptsOnALandscape() {
    for (int seed = 0; seed < 10; seed++) {
      Search search = Search.hillClimbing(Climbing.PLAIN.withRestarts(12)).seed(seed);
      Result<?, ?> alone = search.solve(new SeededTour(25, seed));
      Result<?, ?> together = spread(search, seed).solve(new SeededTour(25, seed));
      assertThat(together.orElseThrow().cost()).isEqualTo(alone.orElseThrow().cost());
      assertThat(together.statistics().generated()).isEqualTo(alone.statistics().generated());
    }
  }

  @Test
  void aNodeLimitCountsForAllThreadsAndKeepsTheSolution() {
    Search search =
        spread(Search.hillClimbing(Climbing.PLAIN.withRestarts(1000)), 1).nodeLimit(777);
    Result<?, ?> result = search.solve(new SeededTour(25, 1));
    assertThat(result.statistics().expanded()).isEqualTo(777);
    assertThat(((Result.Solved<?, ?>) result).stoppedBy()).hasValue(Reason.NODE_LIMIT);
  }

  @Test
  void anExceptionInAWorkerReachesTheCaller() {
    Thread caller = Thread.currentThread();
    Problem<Integer, String> faulty =
        Problem.from(0)
            .operator("up", n -> true, n -> n + 1 / (Thread.currentThread().equals(caller) ? 1 : 0))
            .goal(n -> false);
    assertThatThrownBy(() -> spread(Search.randomWalk(100, Integer.MAX_VALUE), 0).solve(faulty))
        .isInstanceOf(ArithmeticException.class);
  }
}
