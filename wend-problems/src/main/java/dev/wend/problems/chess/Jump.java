package dev.wend.problems.chess;

import java.util.List;

/** A knight's move. */
public record Jump(Square from, Square to) {

  /** The eight moves from a1, on or off the board, clockwise from two up and one right. */
  public static final List<Square> OFFSETS =
      List.of(
          new Square(1, 2),
          new Square(2, 1),
          new Square(2, -1),
          new Square(1, -2),
          new Square(-1, -2),
          new Square(-2, -1),
          new Square(-2, 1),
          new Square(-1, 2));

  /** The move that takes this one back. */
  public Jump opposite() {
    return new Jump(to, from);
  }

  /** The fewest knight's moves between two squares of an endless board. */
  public static int fewestBetween(Square from, Square to) {
    int across = Math.abs(from.file() - to.file());
    int up = Math.abs(from.rank() - to.rank());
    if (across + up == 1) {
      return 3;
    }
    if (across == 2 && up == 2) {
      return 4;
    }
    // A move gains at most 2 along one axis and 3 along both, and changes colour.
    int moves = Math.max((Math.max(across, up) + 1) / 2, (across + up + 2) / 3);
    return moves + (moves + across + up) % 2;
  }

  @Override
  public String toString() {
    return from + " to " + to;
  }
}
