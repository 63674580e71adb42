package dev.wend.problems.tiles;

import dev.wend.problems.ProblemContract;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TilesContractTest {
  @ParameterizedTest
  @ValueSource(strings = {"2x2", "2x3", "3x2"})
  void everyHeuristicKeepsTheContractForAnyGoal(String size) {
    Shape shape = Shape.parse(size);
    Random random = new Random(1);
    for (Board goal :
        List.of(
            Board.blankLast(shape),
            Board.spiral(shape),
            Tiles.random(Board.blankFirst(shape), random))) {
      for (TileHeuristic heuristic : TileHeuristic.values()) {
        ProblemContract.check(Tiles.of(Tiles.random(goal, random), goal, heuristic))
            .andParser(text -> Board.parse(text, shape));
      }
    }
  }

  @Test
  void linearConflictsKeepTheContractOnLongerLines() {
    Board goal = Board.blankLast(new Shape(2, 4));
    ProblemContract.check(
        Tiles.of(Tiles.random(goal, new Random(1)), goal, TileHeuristic.LINEAR_CONFLICT));
  }
}
