package dev.wend.problems.discs;

import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.fewestMoves;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.problems.ProblemContract;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DiscsTest {
  private static final List<List<Integer>> RINGS =
      Discs.parseRings("2 2 5 1 5 3 4 3/2,1,3,4,5,3,3,2 | 1 3 2 1 3 4 2 5\r\n3 2 3 4 3 3 4 5\r\n");

  @Test
  void takesTenMovesOrSixIfTheCenterTurns() {
    Discs discs = new Discs(RINGS, 12);
    assertThat(fewestMoves(discs)).isEqualTo(10);
    assertThat(fewestMoves(discs.turningCenter())).isEqualTo(6);
    assertThat(ProblemContract.check(discs).andExactHeuristic().states()).hasSize(512);
  }

  @Test
  void randomInstancesAreSolvableAndKeepTheContract() {
    Random random = new Random(1);
    for (int radii = 2; radii <= 5; radii++) {
      Discs fixed = Discs.random(3, radii, random).startingAt(List.of(1, 0, 1));
      for (Discs discs : List.of(fixed, fixed.turningCenter())) {
        assertThat(
                ProblemContract.check(discs)
                    .andExactHeuristic()
                    .andParser(discs::parse)
                    .trueCost(discs.start()))
            .isFinite();
      }
    }
  }

  @Test
  void explainsWhyThereIsNoSolution() {
    assertThat(new Discs(RINGS, 13).whyUnsolvable().orElseThrow()).contains("add up to 96");
    Discs mismatched = new Discs(Discs.parseRings("1 2 3/2 2 2"), 4);
    assertThat(mismatched.whyUnsolvable().orElseThrow()).contains("no position");
    ProblemContract.check(mismatched);
  }

  @Test
  void searchesBlindWhenTheGoalsAreTooManyToList() {
    List<List<Integer>> rings = new ArrayList<>(Discs.parseRings("1 2 3 4/1 4 3 2"));
    rings.addAll(Collections.nCopies(10, List.of(0, 0, 0, 0)));
    Discs discs = new Discs(rings, 5);
    assertThat(discs.reversal()).isEmpty();
    assertThat(fewestMoves(discs)).isEqualTo(1);
  }

  @Test
  void refusesImpossibleSettings() {
    assertRefused("Ring 2 has 2 numbers", () -> new Discs(Discs.parseRings("1 2 3/1 2"), 4));
    assertRefused("number of rings", () -> new Discs(Discs.parseRings(""), 4));
    assertRefused("from 0 to 7", () -> new Discs(RINGS, 12).parse("0 0 0 8"));
  }
}
