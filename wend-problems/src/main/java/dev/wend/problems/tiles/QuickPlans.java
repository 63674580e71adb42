package dev.wend.problems.tiles;

import dev.wend.Plan;
import java.util.ArrayList;
import java.util.List;

/** Plans for boards whose optimum is out of reach. They promise nothing but to be solutions. */
public final class QuickPlans {
  private QuickPlans() {}

  /**
   * A plan that finishes one outer row or column after another, in a moment on any board.
   *
   * @throws IllegalArgumentException if the puzzle has no solution
   */
  public static Plan<Board, Slide> lineByLine(Tiles puzzle) {
    if (puzzle.whyUnsolvable().isPresent()) {
      throw new IllegalArgumentException(puzzle.whyUnsolvable().get());
    }
    return play(puzzle.start(), LineByLine.solve(puzzle.start(), puzzle.goal()));
  }

  static Plan<Board, Slide> play(Board start, List<Slide> slides) {
    List<Board> boards = new ArrayList<>(List.of(start));
    for (Slide slide : slides) {
      boards.add(boards.get(boards.size() - 1).after(slide));
    }
    return new Plan<>(boards, slides, slides.size());
  }
}
