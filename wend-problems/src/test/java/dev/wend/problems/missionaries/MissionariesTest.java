package dev.wend.problems.missionaries;

import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.fewestMoves;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.problems.ProblemContract;
import dev.wend.problems.missionaries.Missionaries.State;
import dev.wend.problems.river.Bank;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissionariesTest {
  @ParameterizedTest
  @CsvSource({"3,2,11", "4,2,-1", "4,3,9", "5,3,11", "6,3,-1", "6,4,9", "1000,4,1997"})
  void takesTheKnownNumberOfCrossings(int pairs, int seats, int crossings) {
    assertThat(fewestMoves(new Missionaries(pairs, seats))).isEqualTo(crossings);
  }

  @Test
  void listsJustTheSafeLoadsAndKeepsTheContract() {
    Random random = new Random(1);
    for (int size = 0; size < 7 * 7; size++) {
      int pairs = 1 + size / 7;
      int seats = 1 + size % 7;
      Missionaries opening = new Missionaries(pairs, seats);
      for (Missionaries puzzle : List.of(opening, opening.random(random))) {
        ProblemContract.check(puzzle)
            .andParser(puzzle::parse)
            .andMovesLeadTo(state -> byTrial(state, pairs, seats));
      }
    }
  }

  private static Stream<State> byTrial(State state, int pairs, int seats) {
    int sign = state.boat() == Bank.LEFT ? -1 : 1;
    Stream.Builder<State> next = Stream.builder();
    for (int m = 0; m <= seats; m++) {
      for (int c = m == 0 ? 1 : 0; m + c <= seats; c++) {
        int leftM = state.missionaries() + sign * m;
        int leftC = state.cannibals() + sign * c;
        if (isSafe(m, c) && isSafe(leftM, leftC) && isSafe(pairs - leftM, pairs - leftC)) {
          next.add(new State(leftM, leftC, state.boat().opposite()));
        }
      }
    }
    return next.build();
  }

  private static boolean isSafe(int missionaries, int cannibals) {
    return cannibals >= 0 && (missionaries == 0 || missionaries >= cannibals);
  }

  @Test
  void readsLettersAndRefusesImpossibleStarts() {
    Missionaries puzzle = new Missionaries(3, 2);
    assertThat(puzzle.parse("MMMC / cc boat")).isEqualTo(new State(3, 1, Bank.RIGHT));
    assertRefused("outnumbered", () -> puzzle.startingAt(puzzle.parse("1M 2C | 2M 1C")));
    assertRefused("4M in all", () -> puzzle.parse("3M 3C | 1M"));
    assertRefused("nobody", () -> puzzle.startingAt(puzzle.parse("3M 3C | boat")));
    assertRefused("seats", () -> new Missionaries(3, 0));
  }
}
