package dev.wend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.audit.Audit;
import dev.wend.audit.Auditor;
import dev.wend.engine.Settings;
import dev.wend.form.IncrementalMoves;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Estimates that depend on the parent, and are admissible but far from consistent. */
class IncrementalMovesTest {
  private final AtomicInteger boundsAsked = new AtomicInteger();

  private final class Inheriting implements IncrementalMoves {
    private final Tangle graph;
    private final Audit<Integer, Integer> truth;

    Inheriting(Tangle graph, Audit<Integer, Integer> truth) {
      this.graph = graph;
      this.truth = truth;
    }

    @Override
    public boolean isGoal(long[] state) {
      return graph.isGoal((int) state[0]);
    }

    @Override
    public void successors(long[] state, double estimate, Out out) {
      graph.successors((int) state[0], (move, next, cost) -> out.add(new long[] {next}, cost));
    }

    @Override
    public double estimateAfter(long[] parent, long[] state) {
      double share = new SplittableRandom(parent[0] << 32 | state[0]).nextDouble(0.01, 0.6);
      return Math.floor(share * truth.trueCost((int) state[0]));
    }

    @Override
    public double boundAfter(long[] parent, long[] state) {
      boundsAsked.incrementAndGet();
      return Math.floor(estimateAfter(parent, state) / 2);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 9})
  void waitingByAQuickBoundKeepsTheOptimumAndEveryLowerBound(int dearest) {
    Tangle graph = Tangle.of(20_000, 1, dearest, 1, false);
    Audit<Integer, Integer> truth = Auditor.of(graph).run();
    Problem<Integer, Integer> problem =
        graph
            .withHeuristic(Heuristic.admissible(state -> 0))
            .withPacking(graph, () -> new Inheriting(graph, truth));
    double optimum = truth.trueCost(0);

    for (Search search :
        List.of(Search.aStar(), Search.aStar().threads(new Settings.Forced(3, 100)))) {
      boundsAsked.set(0);
      Run<Integer, Integer> run = search.start(problem);
      while (run.advance(50)) {
        assertThat(run.lowerBound()).isLessThanOrEqualTo(optimum);
      }
      assertThat(run.finish().isOptimal()).isTrue();
      assertThat(run.finish().orElseThrow().cost()).isEqualTo(optimum);
      assertThat(boundsAsked).hasPositiveValue();
    }
  }
}
