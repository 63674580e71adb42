package dev.wend.problems.jugs;

import static dev.wend.problems.Answers.UNSOLVABLE;
import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.fewestMoves;
import static dev.wend.problems.Answers.textbookCounters;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.problems.ProblemContract;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class JugsTest {
  private static final Jugs CLASSIC = Jugs.wanting("2,_", List.of(4, 3));

  @Test
  void breadthFirstCountsAsTheTextbookDoes() {
    assertThat(textbookCounters(CLASSIC)).containsExactly(6, 12, 42, 14, 3);
  }

  @Test
  void solvesTheKnownInstances() {
    assertThat(fewestMoves(Jugs.wanting("3 _", List.of(9, 7)))).isEqualTo(10);
    assertThat(fewestMoves(Jugs.measuring(1, List.of(5, 2)).startingAt(List.of(5, 0))))
        .isEqualTo(3);
    assertThat(fewestMoves(Jugs.measuring(3, List.of(6, 4)))).isEqualTo(UNSOLVABLE);
  }

  @Test
  void fillsThenEmptiesThenPours() {
    List<String> names = new ArrayList<>();
    CLASSIC.successors(List.of(1, 1), (move, next, cost) -> names.add(move.toString()));
    assertThat(names)
        .containsExactly(
            "fill jug 1",
            "fill jug 2",
            "empty jug 1",
            "empty jug 2",
            "pour jug 1 into jug 2",
            "pour jug 2 into jug 1");
  }

  @Test
  void randomStartsAndGoalsKeepTheContract() {
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      List<Integer> capacities = random.ints(1 + round % 3, 1, 7).boxed().toList();
      Supplier<List<Integer>> levels =
          () -> capacities.stream().map(most -> random.nextInt(most + 1)).toList();
      String goal = levels.get().toString().replace("1", "_");
      Jugs jugs = Jugs.wanting(goal, capacities).startingAt(levels.get());
      ProblemContract.check(jugs).andParser(jugs::parse);
      Jugs measurable = Jugs.random(capacities, random);
      assertThat(ProblemContract.check(measurable).trueCost(measurable.start())).isFinite();
    }
  }

  @Test
  void refusesImpossibleSettings() {
    assertRefused("jug 2 must be from 0 to 3", () -> CLASSIC.parse("0,4"));
    assertRefused("one level for each jug", () -> Jugs.wanting("2", List.of(4, 3)));
    assertRefused("fits in a jug", () -> Jugs.measuring(5, List.of(4, 3)));
    assertRefused("capacity", () -> Jugs.parseCapacities("4,0"));
    assertRefused("'1.5' is not a whole number", () -> Jugs.parseCapacities("4,1.5"));
  }

  @Test
  void drawsTheWaterAndScalesLargeJugs() {
    assertThat(CLASSIC.draw(List.of(1, 3)))
        .isEqualTo("|   |\n|   |  |~~~|\n|   |  |~~~|\n|~~~|  |~~~|\n+---+  +---+\n 1/4    3/3");
    assertThat(Jugs.measuring(1, List.of(1_000_000, 7)).draw(List.of(5, 5))).hasLineCount(12);
  }
}
