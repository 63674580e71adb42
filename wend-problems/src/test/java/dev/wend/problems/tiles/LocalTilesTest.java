package dev.wend.problems.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Plan;
import dev.wend.Search;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LocalTilesTest {

  @Test
  void localMethodsSolveRandomEightPuzzlesWithTheirDefaults() {
    Board goal = Board.blankLast(new Shape(3, 3));
    for (Search search :
        List.of(Search.annealing(), Search.genetic(), Search.enforcedHillClimbing())) {
      for (int seed = 0; seed < 15; seed++) {
        Board board = Tiles.random(goal, new SplittableRandom(seed));
        Plan<Board, Slide> plan = search.seed(seed).solve(Tiles.of(board, goal)).orElseThrow();
        for (Slide slide : plan.actions()) {
          board = board.after(slide);
        }
        assertThat(board).isEqualTo(goal);
        assertThat(plan.states()).doesNotHaveDuplicates();
      }
    }
  }
}
