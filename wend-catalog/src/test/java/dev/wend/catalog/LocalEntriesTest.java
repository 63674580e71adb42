package dev.wend.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.Result;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.solve.Answer;
import dev.wend.catalog.solve.Request;
import dev.wend.catalog.solve.Solver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The local methods and the queens, by name. */
class LocalEntriesTest {

  /** Options are written name=value, with spaces between them. */
  private static Answer<?, ?> solveQueens(String options) {
    Map<String, List<String>> texts = new HashMap<>(Map.of("seed", List.of("1")));
    for (String option : options.split(" ", -1)) {
      String[] parts = option.split("=", 2);
      texts.put(parts[0], List.of(parts[1]));
    }
    Request request = Request.of(new Arguments(texts));
    var instance = Catalog.problem("queens").instances(request.arguments(), request.seed()).get(0);
    return Solver.solve(instance, request);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "algorithm=hill-climbing sideways=10 restarts=50",
        "algorithm=hill-climbing jump=3",
        "algorithm=steepest-ascent backtrack=true look-ahead=2",
        "algorithm=enforced-hill-climbing",
        "algorithm=annealing temperature=2 cooling=0.9999",
        "algorithm=genetic population=20 mutation=0.9",
        "algorithm=random-walk steps=1 restarts=100000",
        "size=19",
        "size=20",
        "size=5000"
      })
  void solvesTheQueens(String options) {
    assertThat(solveQueens(options).result().isOptimal()).isTrue();
  }

  @Test
  void budgetsReachTheMethods() {
    String hopeless = "size=3 algorithm=";
    assertThat(
            solveQueens(hopeless + "annealing steps=7 restarts=2")
                .result()
                .statistics()
                .generated())
        .isEqualTo(21);
    assertThat(
            solveQueens(hopeless + "genetic population=4 generations=5")
                .result()
                .statistics()
                .generated())
        .as("all but the first individual")
        .isEqualTo(19);
  }

  @Test
  void autoProvesTheSmallBoardsUnsolvable() {
    assertThat(solveQueens("size=3 random=true").result()).isInstanceOf(Result.Unsolvable.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 40})
  void aRandomSolutionFollowsTheSeed(int size) {
    IntFunction<Object> solution =
        seed -> solveQueens("random=true size=" + size + " seed=" + seed).result().orElseThrow();
    assertThat(solution.apply(1)).isEqualTo(solution.apply(1)).isNotEqualTo(solution.apply(2));
  }

  @Test
  void aClimbOnWholeBoardsUsesNoHeuristic() {
    assertThat(solveQueens("algorithm=annealing heuristic=zero").approach().heuristic()).isEmpty();
  }

  @Test
  void blamesTheOptionThatIsOutOfRange() {
    assertThatThrownBy(() -> solveQueens("algorithm=annealing cooling=2"))
        .hasMessageStartingWith("--cooling")
        .hasMessageContaining("below 1");
  }
}
