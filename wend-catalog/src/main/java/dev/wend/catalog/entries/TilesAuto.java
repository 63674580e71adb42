package dev.wend.catalog.entries;

import dev.wend.catalog.method.Methods;
import dev.wend.catalog.problem.Auto;
import dev.wend.catalog.problem.Stage;
import dev.wend.problems.tiles.Board;
import dev.wend.problems.tiles.Slide;
import dev.wend.problems.tiles.Tiles;
import java.util.List;

/** How to solve a sliding-tile puzzle when the user names no method. */
final class TilesAuto {
  private TilesAuto() {}

  static Auto<Board, Slide> of(Tiles tiles) {
    // The larger the board, the greedier a search must be to end soon.
    int weight = Math.max(2, tiles.start().shape().cells() / 5);
    return Auto.<Board, Slide>of(Stage.of("idastar"))
        .whenFast(List.of(Stage.<Board, Slide>of("astar").with(Methods.WEIGHT, weight)))
        .whenWatched(Stage.of("astar"));
  }
}
