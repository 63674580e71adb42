package dev.wend.problems.farmer;

import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.moveNames;
import static dev.wend.problems.Answers.textbookCounters;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.problems.ProblemContract;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FarmerTest {
  @Test
  void breadthFirstCountsAsTheTextbookDoes() {
    assertThat(textbookCounters(new Farmer())).containsExactly(7, 9, 19, 10, 2);
    assertThat(moveNames(new Farmer()))
        .startsWith("take the goat over", "row back alone", "take the wolf over");
  }

  @Test
  void keepsTheContractFromAnyStart() {
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      assertThat(ProblemContract.check(Farmer.random(random)).andParser(Farmer::parse).states())
          .hasSize(10);
    }
  }

  @Test
  void refusesImpossibleStarts() {
    assertRefused(
        "goat cannot be left", () -> new Farmer(Farmer.parse("Wolf, Goat / Farmer, Cabbage")));
    assertRefused("'cabbage' is on neither bank", () -> Farmer.parse("farmer wolf | goat"));
    assertRefused("'fox'", () -> Farmer.parse("farmer wolf fox | goat cabbage"));
    assertRefused("two banks", () -> Farmer.parse("farmer wolf goat cabbage"));
  }
}
