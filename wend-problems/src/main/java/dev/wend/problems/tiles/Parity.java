package dev.wend.problems.tiles;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Which boards can reach which. */
final class Parity {
  private Parity() {}

  /** The argument that {@code start} cannot reach {@code goal}; if there is none, it can. */
  static Optional<String> obstacle(Board start, Board goal) {
    if (start.shape().isLine()) {
      return withoutBlank(start).equals(withoutBlank(goal))
          ? Optional.empty()
          : Optional.of(
              "tiles in a single line cannot pass each other, so they never reach the goal "
                  + goal);
    }
    // Each slide is one swap and takes the blank one step, so the two parities change together.
    int steps = start.shape().distance(start.blank(), goal.blank());
    return (swaps(start, goal) + steps) % 2 == 0
        ? Optional.empty()
        : Optional.of(
            "no slide changes a board's parity, and the start's differs from that of the goal "
                + goal);
  }

  private static List<Integer> withoutBlank(Board board) {
    return IntStream.range(0, board.shape().cells())
        .map(board::tile)
        .filter(tile -> tile != 0)
        .boxed()
        .toList();
  }

  private static int swaps(Board start, Board goal) {
    int[] home = goal.cellsOfTiles();
    boolean[] seen = new boolean[home.length];
    int cycles = 0;
    for (int first = 0; first < home.length; first++) {
      cycles += seen[first] ? 0 : 1;
      for (int cell = first; !seen[cell]; cell = home[start.tile(cell)]) {
        seen[cell] = true;
      }
    }
    return home.length - cycles;
  }
}
