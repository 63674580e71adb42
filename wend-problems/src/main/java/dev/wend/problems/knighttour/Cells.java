package dev.wend.problems.knighttour;

import dev.wend.problems.chess.Board;
import dev.wend.problems.chess.Jump;
import dev.wend.problems.chess.Square;

/** Numbers the squares inside a margin of two, so that a move is an addition and needs no check. */
final class Cells {
  private static final int MARGIN = 2;

  final Board board;
  final int area;

  /** What each of the knight's moves adds to a cell. */
  final int[] steps;

  private final int width;
  private final boolean[] margin;
  private final byte[] degrees;

  Cells(Board board) {
    this.board = board;
    this.area = (int) board.area();
    this.width = board.columns() + 2 * MARGIN;
    this.steps = Jump.OFFSETS.stream().mapToInt(by -> by.rank() * width + by.file()).toArray();
    this.margin = new boolean[width * (board.rows() + 2 * MARGIN)];
    this.degrees = new byte[margin.length];
    for (int cell = 0; cell < margin.length; cell++) {
      margin[cell] = !board.contains(square(cell));
      for (int i = 0; i < steps.length && !margin[cell]; i++) {
        degrees[cell + steps[i]]++;
      }
    }
  }

  int count() {
    return margin.length;
  }

  int of(Square square) {
    return (square.rank() + MARGIN) * width + square.file() + MARGIN;
  }

  Square square(int cell) {
    return new Square(cell % width - MARGIN, cell / width - MARGIN);
  }

  /** A new array that marks the margin as taken. */
  boolean[] margin() {
    return margin.clone();
  }

  /** A new array with the number of squares that are a knight's move from each cell. */
  byte[] degrees() {
    return degrees.clone();
  }

  /** Warnsdorff's rule as a sort key: fewest exits first, then furthest from the centre. */
  long warnsdorff(int cell, int exits) {
    long across = 2L * (cell % width - MARGIN) - (board.columns() - 1);
    long up = 2L * (cell / width - MARGIN) - (board.rows() - 1);
    return ((exits + 1L) << 48) - (across * across + up * up);
  }
}
