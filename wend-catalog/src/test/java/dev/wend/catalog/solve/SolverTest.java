package dev.wend.catalog.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.Heuristic;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Reason;
import dev.wend.Search;
import dev.wend.Trait;
import dev.wend.catalog.method.Methods;
import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.problem.Auto;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.Stage;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SolverTest {
  /** From 0 to 12 by steps of 1 or 3: four moves at best. */
  private static final Problem<Integer, String> LINE =
      Problem.from(0)
          .operator("one", n -> n < 12, n -> n + 1)
          .operator("three", n -> n < 10, n -> n + 3)
          .goal(n -> n == 12)
          .withHeuristic(Heuristic.consistent(n -> Math.ceil((12 - n) / 3.0)));

  private static final Plan<Integer, String> SLOW = Search.depthFirst().solve(LINE).orElseThrow();
  private static final Plan<Integer, String> BEST = Search.aStar().solve(LINE).orElseThrow();
  private static final Stage<Integer, String> CRAWL =
      Stage.constructing("crawl", () -> Optional.of(SLOW));

  private static Stage.Searching<Integer, String> search(String method) {
    return Stage.of(method);
  }

  private static Answer<Integer, String> solve(Auto<Integer, String> auto, Arguments arguments) {
    return Solver.solve(Instance.of(LINE, "thirds").withAuto(auto), Request.of(arguments));
  }

  private static Arguments given(Option<?> option, String text) {
    return Arguments.NONE.with(option, text);
  }

  private static List<String> ran(Answer<?, ?> answer) {
    return answer.stages().stream().map(stage -> stage.approach().toString()).toList();
  }

  @Test
  void stopsAtTheStageThatSettlesTheQuestionAndSumsTheWork() {
    var answer =
        solve(
            Auto.of(CRAWL, search("bfs").nodeLimit(2), search("astar"), search("ucs")),
            Arguments.NONE);
    assertThat(ran(answer)).containsExactly("crawl", "bfs", "astar with thirds");
    assertThat(answer.approach().algorithm()).isEqualTo("astar");
    assertThat(answer.result().isOptimal()).isTrue();
    assertThat(answer.result().statistics().expanded()).isEqualTo(2 + 4);
    assertThat(answer.stages())
        .extracting(stage -> stage.statistics().expanded())
        .containsExactly(0L, 2L, 4L);
  }

  @Test
  void provesALaterPlanOptimalByAnEarlierBound() {
    var answer =
        solve(
            Auto.of(
                search("astar").nodeLimit(1),
                search("dfs").on(() -> LINE.withMoveOrder(Comparator.reverseOrder())),
                search("ucs")),
            Arguments.NONE);
    assertThat(ran(answer)).containsExactly("astar with thirds", "dfs");
    assertThat(answer.result().isOptimal()).isTrue();
  }

  @Test
  void needsNoSearchForAConstructionThatMeetsTheEstimate() {
    var answer =
        solve(
            Auto.of(Stage.constructing("leap", () -> Optional.of(BEST)), search("bfs")),
            Arguments.NONE);
    assertThat(ran(answer)).containsExactly("leap");
    assertThat(answer.result().isOptimal()).isTrue();
  }

  @Test
  void holdsAllStagesToTheUsersNodeLimit() {
    var answer =
        solve(
            Auto.of(search("bfs").nodeLimit(2), search("ucs"), search("astar")),
            given(SearchOptions.NODE_LIMIT, "5"));
    assertThat(ran(answer)).containsExactly("bfs", "ucs");
    assertThat(answer.result().statistics().expanded()).isEqualTo(5);
    assertThat(answer.result()).hasFieldOrPropertyWithValue("reason", Reason.NODE_LIMIT);
  }

  @Test
  void rejectsAConstructionBeyondTheUsersDepthLimit() {
    var answer = solve(Auto.of(CRAWL), given(SearchOptions.DEPTH_LIMIT, "6"));
    assertThat(answer.result()).hasFieldOrPropertyWithValue("reason", Reason.DEPTH_LIMIT);
  }

  @Test
  void givesUpOnceTheBoundIsAboveTheUsersCostLimit() {
    var answer = solve(Auto.of(CRAWL, search("dfs")), given(SearchOptions.COST_LIMIT, "3"));
    assertThat(ran(answer)).containsExactly("crawl");
    assertThat(answer.result()).hasFieldOrPropertyWithValue("reason", Reason.COST_LIMIT);
  }

  @Test
  void givesUpOnceTheBoundOnMovesIsAboveTheUsersDepthLimit() {
    var line = Instance.of(LINE.withTraits(Trait.UNIT_COSTS), "thirds");
    Request shallow = Request.of(given(SearchOptions.DEPTH_LIMIT, "3"));
    var answer = Solver.solve(line.withAuto(Auto.of(CRAWL, search("dfs"))), shallow);
    assertThat(ran(answer)).containsExactly("crawl");
    assertThat(answer.result()).hasFieldOrPropertyWithValue("reason", Reason.DEPTH_LIMIT);
  }

  @Test
  void appliesTheDefaultTimeAfterAPlanThatCostsTooMuch() {
    var auto = Auto.of(CRAWL, search("astar"));
    Arguments limit = given(SearchOptions.COST_LIMIT, "4");
    assertThat(solve(auto, limit).result().isOptimal()).isTrue();
    assertThat(solve(auto.improvingFor(Duration.ZERO), limit).result())
        .hasFieldOrPropertyWithValue("reason", Reason.TIME_LIMIT);
  }

  @Test
  void takesTheFirstSolutionWhenFast() {
    var answer = solve(Auto.of(CRAWL, search("astar")), given(SearchOptions.FAST, "true"));
    assertThat(answer.result().orElseThrow()).isEqualTo(SLOW);
    assertThat(answer.result()).hasFieldOrPropertyWithValue("lowerBound", 4.0);
  }

  @Test
  void appliesTheDefaultTimeOnlyToASolutionAndOnlyWithoutAUsersLimit() {
    var auto =
        Auto.of(search("bfs").nodeLimit(1), CRAWL, search("astar")).improvingFor(Duration.ZERO);
    var hurried = solve(auto, Arguments.NONE);
    assertThat(hurried.result().orElseThrow()).isEqualTo(SLOW);
    assertThat(hurried.defaultTimeSpent()).isPresent();
    assertThat(solve(auto, given(SearchOptions.TIME_LIMIT, "1h")).result().isOptimal()).isTrue();
  }

  @Test
  void picksAMethodThatHeedsWhatTheUserGave() {
    var auto = Auto.of(CRAWL, search("bfs"));
    assertThat(ran(solve(auto, given(SearchOptions.HEURISTIC, "Thirds"))))
        .containsExactly("astar with thirds");
    assertThat(ran(solve(auto, given(Methods.WEIGHT, "2")))).containsExactly("astar with thirds");
    assertThat(ran(solve(auto, given(Methods.STEP, "2")))).containsExactly("ids");
    assertThat(ran(solve(auto, given(Methods.DUPLICATES, "none")))).containsExactly("bfs");
  }

  @Test
  void ordersMovesByNameAndRejectsUnknownOnes() {
    var auto = Auto.of(search("dfs"));
    assertThat(solve(auto, given(SearchOptions.MOVE_ORDER, "THREE")).result().orElseThrow())
        .isEqualTo(BEST);
    assertThatThrownBy(() -> solve(auto, given(SearchOptions.MOVE_ORDER, "one, tree")))
        .hasMessageContaining("--move-order: unknown move 'tree'. Did you mean three?");
  }
}
