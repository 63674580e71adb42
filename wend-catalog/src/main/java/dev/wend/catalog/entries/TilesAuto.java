package dev.wend.catalog.entries;

import dev.wend.catalog.method.Methods;
import dev.wend.catalog.problem.Auto;
import dev.wend.catalog.problem.Stage;
import dev.wend.problems.tiles.Board;
import dev.wend.problems.tiles.QuickPlans;
import dev.wend.problems.tiles.Shape;
import dev.wend.problems.tiles.Slide;
import dev.wend.problems.tiles.Tiles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How to solve a sliding-tile puzzle when the user names no method. */
final class TilesAuto {
  /** Enough to solve any small or lightly scrambled board outright. */
  private static final long EASY_NODES = 300_000;

  /** Up to here the optimum of a random board is as a rule within reach. */
  private static final int PROVABLE_CELLS = 16;

  /** Beyond this, time is better spent on a shorter plan than on a higher bound. */
  private static final int BOUNDABLE_CELLS = 25;

  private TilesAuto() {}

  static Auto<Board, Slide> of(Tiles tiles) {
    Shape shape = tiles.start().shape();
    // On a narrow board paths are long and cross often, which only a method with a memory notices.
    boolean narrow = Math.min(shape.rows(), shape.columns()) == 2;
    Stage.Searching<Board, Slide> exact = Stage.of(narrow ? "astar" : "idastar");
    Stage<Board, Slide> lineByLine =
        Stage.constructing("line-by-line", () -> Optional.of(QuickPlans.lineByLine(tiles)));

    List<Stage<Board, Slide>> stages =
        new ArrayList<>(List.of(exact.nodeLimit(EASY_NODES), lineByLine));
    int widest =
        shape.cells() <= PROVABLE_CELLS ? 300 : shape.cells() <= BOUNDABLE_CELLS ? 5_000 : 100_000;
    for (int width = 300; width <= widest; width *= 4) {
      stages.add(beam(tiles, width));
    }
    stages.add(exact);
    return Auto.of(stages)
        .improvingFor(Duration.ofSeconds(shape.cells() <= PROVABLE_CELLS && !narrow ? 120 : 10))
        .whenFast(
            List.of(
                Stage.<Board, Slide>of("astar").with(Methods.WEIGHT, 2).nodeLimit(EASY_NODES / 10),
                lineByLine,
                exact))
        .whenWatched(Stage.of("astar"));
  }

  private static Stage<Board, Slide> beam(Tiles tiles, int width) {
    return Stage.constructingUntil("layered-beam", stop -> QuickPlans.byBeam(tiles, width, stop));
  }
}
