package dev.wend.problems.blocks;

import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.fewestMoves;
import static dev.wend.problems.Answers.moveNames;
import static dev.wend.problems.Answers.textbookCounters;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Heuristic;
import dev.wend.Search;
import dev.wend.problems.ProblemContract;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlocksTest {
  private static final Blocks CLASSIC = new Blocks("EDA", "EDCBA");

  @Test
  void breadthFirstCountsAsTheTextbookDoes() {
    assertThat(textbookCounters(CLASSIC)).containsExactly(4, 17, 49, 34, 17);
    assertThat(moveNames(CLASSIC))
        .containsExactly(
            "put A on the table", "put C on the tower", "put B on the tower", "put A on the tower");
  }

  @Test
  void prefixIsExactAndStackedPenaltyMostlyOverestimates() {
    ProblemContract<String, Blocks.Move> contract =
        ProblemContract.check(CLASSIC).andExactHeuristic().andParser(Blocks::parse);
    Heuristic<String> penalty = CLASSIC.stackedPenalty();
    assertThat(contract.states())
        .hasSize(326)
        .filteredOn(tower -> penalty.estimate(tower) > contract.trueCost(tower))
        .hasSize(300);
    assertThat(penalty.estimate("EDCAB")).isEqualTo(6);
    assertThat(contract.trueCost("EDCAB")).isEqualTo(4);
    assertThat(penalty.isAdmissible()).isFalse();
  }

  @Test
  void blocksThatTheGoalLacksEndOnTheTable() {
    Blocks blocks = new Blocks("a, x, b", "ABC");
    assertThat(ProblemContract.check(blocks).andExactHeuristic().trueCost("AXB")).isEqualTo(4);
  }

  @Test
  void blocksMayHaveTheLettersOfAnyAlphabet() {
    assertThat(fewestMoves(new Blocks("би\u0306в", "БЙЖ"))).isEqualTo(2);
  }

  @Test
  void solvesATallRandomTower() {
    Blocks blocks = Blocks.random("ABCDEFGHIJKLMNOPQRSTUVWXYZ", new Random(1));
    assertThat(fewestMoves(Search.aStar(), blocks))
        .isEqualTo((int) blocks.prefix().estimate(blocks.start()));
  }

  @Test
  void refusesImpossibleTowers() {
    assertRefused("Block A is in the tower twice", () -> new Blocks("ABa", "AB"));
    assertRefused("CYRILLIC CAPITAL LETTER A", () -> new Blocks("EDА", "EDCBA"));
    assertRefused("not '$'", () -> new Blocks("A$", "AB"));
  }
}
