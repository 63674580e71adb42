package dev.wend.problems.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Plan;
import dev.wend.form.Overtime;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuickPlansTest {

  @ParameterizedTest
  @ValueSource(strings = {"1x12", "2x2", "2x9", "9x2", "3x4", "4x4", "5x3", "7x6", "10x10"})
  void solvesAnyBoardWhereverTheBlankMustEnd(String size) {
    Random random = new Random(4);
    for (int i = 0; i < 10; i++) {
      Board goal = Tiles.random(Board.blankLast(Shape.parse(size)), random);
      Tiles puzzle = Tiles.of(Tiles.random(goal, random), goal);
      Plan<Board, Slide> plan = QuickPlans.lineByLine(puzzle);
      assertThat(plan.states().get(0)).isEqualTo(puzzle.start());
      assertThat(plan.end()).isEqualTo(goal);
    }
  }

  @Test
  void aPlanLineByLineCanBeGivenUp() {
    Board goal = Board.blankLast(new Shape(30, 30));
    Tiles puzzle = Tiles.of(Tiles.random(goal, new Random(5)), goal);

    assertThat(Overtime.attempt(() -> true, () -> QuickPlans.lineByLine(puzzle))).isEmpty();
  }

  @Test
  void aBeamShortensThePlanUnlessToldToStop() {
    Board goal = Board.spiral(new Shape(6, 6));
    Tiles puzzle = Tiles.of(Tiles.random(goal, new Random(5)), goal);
    Plan<Board, Slide> plan = QuickPlans.byBeam(puzzle, 200, () -> false).orElseThrow();
    assertThat(plan.end()).isEqualTo(goal);
    assertThat(plan.length()).isLessThan(QuickPlans.lineByLine(puzzle).length());
    assertThat(QuickPlans.byBeam(puzzle, 1_000_000, () -> true)).isEmpty();
  }
}
