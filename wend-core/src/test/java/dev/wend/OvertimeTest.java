package dev.wend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.form.Overtime;
import dev.wend.form.Packing;
import dev.wend.local.Candidate;
import dev.wend.local.Climbing;
import dev.wend.local.Landscape;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Steps that would never end. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OvertimeTest {
  private boolean isInside;

  static List<Search> searches() {
    return List.of(
        Search.breadthFirst(),
        Search.aStar(),
        Search.greedy().deferEvaluation(),
        Search.idaStar(),
        Search.branchAndBound(),
        Search.recursiveBestFirst(),
        Search.smaStar(),
        Search.steepestAscent(Climbing.PLAIN));
  }

  /**
   * The start has a cheap way to the goal, through a state with no end of moves, and a dear one.
   */
  private static Problem<Integer, String> endless(Runnable onMove) {
    return new Problem<>() {
      @Override
      public Integer start() {
        return 0;
      }

      @Override
      public boolean isGoal(Integer state) {
        return state == 3;
      }

      @Override
      public void successors(Integer state, Successors<Integer, String> out) {
        if (state != 1) {
          out.add("on", state == 0 ? 1 : 3, state == 0 ? 1 : 50);
          out.add("round", 2, 50);
          return;
        }
        while (true) {
          onMove.run();
          LockSupport.parkNanos(1000);
          out.add("arrive", 3, 1);
        }
      }

      @Override
      public Heuristic<Integer> heuristic() {
        return Heuristic.admissible(state -> state == 3 ? 0 : state == 1 ? 1 : 2);
      }
    };
  }

  @ParameterizedTest
  @MethodSource("searches")
  void aCancellationEndsAnExpansionWithNoFalseBound(Search search) {
    Problem<Integer, String> plain = endless(() -> isInside = true);
    for (var problem :
        List.of(plain, plain.withPacking(Packing.ofLong(n -> n, word -> (int) word)))) {
      isInside = false;
      var result =
          (Result.Undecided<?, ?>) search.start(problem).cancelWhen(() -> isInside).finish();

      assertThat(result.reason()).isEqualTo(Reason.CANCELLED);
      assertThat(result.lowerBound()).isLessThanOrEqualTo(2);
    }
  }

  @Test
  void aTimeLimitEndsAnExpansionAndKeepsTheBoundBeforeIt() {
    var result =
        (Result.Undecided<?, ?>)
            Search.aStar().timeLimit(Duration.ofMillis(100)).solve(endless(() -> {}));

    assertThat(result.reason()).isEqualTo(Reason.TIME_LIMIT);
    assertThat(result.lowerBound()).isEqualTo(2);
  }

  @Test
  void aLandscapesFirstCandidateIsMadeWithinTheLimits() {
    Problem<Integer, String> slow =
        new ForwardingProblem<>(endless(() -> {})) {
          @Override
          public Optional<Landscape<Integer, String>> landscape() {
            return Optional.of(
                new Landscape<>() {
                  @Override
                  public Candidate<Integer, String> random(RandomGenerator random) {
                    while (true) {
                      Overtime.check();
                    }
                  }

                  @Override
                  public int size() {
                    return 1;
                  }
                });
          }
        };

    Result<?, ?> result = Search.iteratedLocalSearch().timeLimit(Duration.ZERO).solve(slow);

    assertThat(((Result.Undecided<?, ?>) result).reason()).isEqualTo(Reason.TIME_LIMIT);
  }

  @Test
  void aSlowHeuristicCanCheckForItself() {
    Heuristic<Integer> surveying =
        state -> {
          while (true) {
            Overtime.check();
          }
        };

    Result<?, ?> result =
        Search.aStar().timeLimit(Duration.ZERO).solve(endless(() -> {}).withHeuristic(surveying));

    assertThat(((Result.Undecided<?, ?>) result).reason()).isEqualTo(Reason.TIME_LIMIT);
  }
}
