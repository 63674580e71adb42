package dev.wend.problems.couples;

import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.fewestMoves;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Result;
import dev.wend.Search;
import dev.wend.problems.ProblemContract;
import dev.wend.problems.couples.Couples.State;
import dev.wend.problems.river.Bank;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CouplesTest {
  @ParameterizedTest
  @CsvSource({"3,2,11", "4,2,-1", "4,3,9", "5,3,11", "12,4,21"})
  void takesTheKnownNumberOfCrossings(int pairs, int seats, int crossings) {
    assertThat(fewestMoves(new Couples(pairs, seats))).isEqualTo(crossings);
  }

  @Test
  void headcountLeadsStraightToTheGoal() {
    Result<State, Couples.Crossing> result = Search.aStar().solve(new Couples(30, 4));
    assertThat(result.statistics().expanded())
        .isEqualTo(result.orElseThrow().length())
        .isEqualTo(57);
  }

  @Test
  void listsJustTheSafeLoadsAndKeepsTheContract() {
    Random random = new Random(1);
    for (int size = 0; size < 4 * 5; size++) {
      int pairs = 1 + size / 5;
      int seats = 1 + size % 5;
      Couples opening = new Couples(pairs, seats);
      for (Couples puzzle : List.of(opening, opening.random(random))) {
        ProblemContract.check(puzzle)
            .andExactHeuristic()
            .andHeuristic(puzzle.crossings())
            .andParser(puzzle::parse)
            .andMovesLeadTo(state -> byTrial(state, pairs, seats));
      }
    }
  }

  private static Stream<State> byTrial(State state, int pairs, int seats) {
    int all = (1 << pairs) - 1;
    Party everyone = new Party(all, all);
    Party here = state.boat() == Bank.LEFT ? state.left() : everyone.toggled(state.left());
    return IntStream.range(1, 1 << (2 * pairs))
        .mapToObj(bits -> new Party(bits >> pairs, bits & all))
        .filter(
            load -> load.size() <= seats && here.toggled(load).size() == here.size() - load.size())
        .filter(Party::isSafe)
        .map(load -> state.left().toggled(load))
        .filter(left -> left.isSafe() && everyone.toggled(left).isSafe())
        .map(left -> new State(left, state.boat().opposite()));
  }

  @Test
  void refusesImpossibleSettings() {
    Couples puzzle = new Couples(2, 2);
    assertRefused("another's husband", () -> puzzle.startingAt(puzzle.parse("H1 W2 | H2 W1")));
    assertRefused("'W2' is on neither bank", () -> puzzle.parse("H1 W1 | H2"));
    assertRefused("number of couples", () -> new Couples(0, 2));
    assertRefused("two million ways", () -> new Couples(60, 30));
  }
}
