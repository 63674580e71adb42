package dev.wend.problems.coins;

import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.fewestMoves;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Search;
import dev.wend.Solutions;
import dev.wend.problems.ProblemContract;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CoinsTest {
  @Test
  void headsTailsHeadsCanOnlyEndAsTails() {
    Coins coins = new Coins(Coins.parse("h, t, h", 3));
    assertThat(fewestMoves(coins)).isEqualTo(3);
    assertThat(Solutions.all(coins).stream().map(plan -> plan.end().faces())).containsOnly("TTT");
  }

  @Test
  void knowsExactlyWhichStartsCanBeSolved() {
    for (int bits = 4; bits < 64; bits++) {
      String faces = Integer.toBinaryString(bits).substring(1).replace('0', 'T').replace('1', 'H');
      for (int moves = 0; moves <= 3; moves++) {
        Coins coins = new Coins(new Coins.State(faces, moves));
        double cost =
            ProblemContract.check(coins)
                .andExactHeuristic()
                .andParser(text -> Coins.parse(text, 9))
                .trueCost(coins.start());
        assertThat(coins.whyUnsolvable().isPresent()).isEqualTo(Double.isInfinite(cost));
      }
    }
  }

  @Test
  void randomInstancesHaveASolution() {
    assertThat(fewestMoves(Search.aStar(), Coins.random(30, 40, new Random(1)))).isEqualTo(40);
  }

  @Test
  void refusesImpossibleSettings() {
    assertRefused("CYRILLIC", () -> new Coins(Coins.parse("НТН", 3)));
    assertRefused("number of coins", () -> new Coins(Coins.parse("H", 3)));
    assertRefused("number of moves", () -> new Coins(Coins.parse("HT", -1)));
  }
}
