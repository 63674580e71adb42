package dev.wend.problems.knighttour;

import dev.wend.problems.chess.Board;
import dev.wend.problems.chess.Square;
import java.util.Optional;

/** The arguments that rule out a tour without a search. */
final class Obstacles {
  private Obstacles() {}

  static Optional<String> find(Board board, Square from, boolean closed) {
    int narrow = board.shortSide();
    boolean oddArea = board.area() % 2 == 1;
    if (oddArea && closed) {
      return Optional.of(
          "every move changes colour, so a closed tour needs an even number of squares");
    }
    if (oddArea && !from.isDark()) {
      return Optional.of(
          "every move changes colour, so a tour of an odd number of squares must start on the"
              + " colour of the corners, and "
              + from
              + " does not have it");
    }
    if (narrow < 3 && board.area() > 1) {
      return Optional.of("a knight cannot reach every square of a board less than 3 wide");
    }
    if (closed && (narrow == 4 || (narrow == 3 && board.longSide() < 10))) {
      return Optional.of("by Schwenk's theorem, the " + board + " board has no closed tour");
    }
    if ((board.rows() == 4 && isInner(from.rank()))
        || (board.columns() == 4 && isInner(from.file()))) {
      return Optional.of(
          "on a board 4 wide no move joins two squares of the outer lines, which forces a tour to"
              + " start and end on those lines, and "
              + from
              + " is not on them");
    }
    return Optional.empty();
  }

  private static boolean isInner(int lineOfFour) {
    return lineOfFour == 1 || lineOfFour == 2;
  }
}
