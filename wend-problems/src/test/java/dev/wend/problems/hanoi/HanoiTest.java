package dev.wend.problems.hanoi;

import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.checkPlan;
import static dev.wend.problems.Answers.fewestMoves;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Heuristic;
import dev.wend.Search;
import dev.wend.problems.ProblemContract;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HanoiTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 8, 16})
  void threePegsTakeOneLessThanAPowerOfTwo(int disks) {
    assertThat(fewestMoves(Search.idaStar(), new Hanoi(disks, 3))).isEqualTo((1 << disks) - 1);
  }

  @Test
  void searchFindsEightyOneMovesForTwelveDisksOnFourPegs() {
    assertThat(fewestMoves(Search.aStar(), new Hanoi(12, 4))).isEqualTo(81);
  }

  @ParameterizedTest
  @CsvSource({"12,81", "15,129", "16,161"})
  void frameStewartMeetsTheLowerBoundOnFourPegs(int disks, int moves) {
    Hanoi hanoi = new Hanoi(disks, 4);
    checkPlan(hanoi, hanoi.frameStewart());
    assertThat(hanoi.frameStewart().length()).isEqualTo(moves);
    assertThat(hanoi.bousch().estimate(hanoi.start())).isEqualTo(moves);
  }

  @Test
  void bouschsBoundNeverExceedsTheTrueDistance() {
    Hanoi hanoi = new Hanoi(10, 4);
    Heuristic<Hanoi.State> exact = hanoi.heuristic();
    BouschBound bound = new BouschBound(new Layout(10, 4), 3);
    assertThat(
            IntStream.range(0, 1 << 20)
                .mapToObj(Hanoi.State::new)
                .filter(state -> bound.estimate(state) > exact.estimate(state)))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1,3", "5,3", "4,4", "3,5", "2,8", "2,9"})
  void keepsTheContractFromAnyStart(int disks, int pegs) {
    Hanoi opening = new Hanoi(disks, pegs);
    for (Hanoi hanoi : List.of(opening, opening.random(new Random(disks)))) {
      ProblemContract<Hanoi.State, Hanoi.Move> contract =
          ProblemContract.check(hanoi)
              .andExactHeuristic()
              .andHeuristic(hanoi.misplaced())
              .andParser(hanoi::parse);
      assertThat(contract.states()).hasSize((int) Math.pow(pegs, disks));
    }
  }

  @ParameterizedTest
  @CsvSource({"9,3", "32,4", "21,5", "16,16"})
  void frameStewartSolvesScatteredDisksUpToTheLimits(int disks, int pegs) {
    Hanoi hanoi = new Hanoi(disks, pegs).random(new Random(1));
    checkPlan(hanoi, hanoi.frameStewart());
  }

  @Test
  void severalGroupsOfDisksStillGiveTheOptimum() {
    Hanoi hanoi = new Hanoi(8, 5).random(new Random(1));
    assertThat(hanoi.hasExactHeuristic()).isFalse();
    assertThat(fewestMoves(Search.bidirectionalAStar(), hanoi)).isEqualTo(fewestMoves(hanoi));
  }

  @Test
  void drawsDisksToScale() {
    Hanoi hanoi = Hanoi.from("2 | - | 1");
    assertThat(hanoi.draw(hanoi.start()))
        .isEqualTo("  |      |      |\n==2==    |     =1=\n--A--  --B--  --C--");
  }

  @Test
  void refusesImpossibleSettings() {
    assertRefused("pegs", () -> new Hanoi(3, 2));
    assertRefused("from 1 to 32", () -> new Hanoi(33, 4));
    assertRefused("Disk 2 cannot lie on disk 1", () -> Hanoi.from("1 2||"));
    assertRefused("each disk from 1 to 2 once", () -> Hanoi.from("2 | 2 |"));
  }
}
