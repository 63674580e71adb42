package dev.wend.problems.tiles;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rectangle of a board. Cells are numbered row by row from 0. */
public record Shape(int rows, int columns) {
  /** The most cells in a row or a column. */
  public static final int LONGEST_SIDE = 128;

  /** The most cells in a board. */
  public static final int MOST_CELLS = 1024;

  private static final Pattern SIZE =
      Pattern.compile("\\s*(\\d{1,9})\\s*(?:[xX×*]\\s*(\\d{1,9})\\s*)?");

  /** Checks that the board has a tile, and is not too large. */
  public Shape {
    if (rows < 1 || columns < 1 || (long) rows * columns < 2) {
      throw new IllegalArgumentException(
          "a board needs two cells or more, not " + rows + "x" + columns);
    }
    if (Math.max(rows, columns) > LONGEST_SIDE || rows * columns > MOST_CELLS) {
      throw new IllegalArgumentException(
          "a board may have at most "
              + MOST_CELLS
              + " cells and "
              + LONGEST_SIDE
              + " on a side, not "
              + rows
              + "x"
              + columns);
    }
  }

  /** Reads {@code 3x4} as three rows of four, and {@code 4} as a square. */
  public static Shape parse(String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a size: write rows x columns, as in 3x4");
    }
    int rows = Integer.parseInt(size.group(1));
    return new Shape(rows, size.group(2) == null ? rows : Integer.parseInt(size.group(2)));
  }

  /** How many cells there are, the blank's included. */
  public int cells() {
    return rows * columns;
  }

  int row(int cell) {
    return cell / columns;
  }

  int column(int cell) {
    return cell % columns;
  }

  int rowsApart(int cell, int other) {
    return Math.abs(row(cell) - row(other));
  }

  int columnsApart(int cell, int other) {
    return Math.abs(column(cell) - column(other));
  }

  int distance(int cell, int other) {
    return rowsApart(cell, other) + columnsApart(cell, other);
  }

  /** Whether tiles can never pass each other. */
  boolean isLine() {
    return rows == 1 || columns == 1;
  }

  /** As {@code equals}, whose generated code takes a record some milliseconds to link. */
  boolean sameAs(Shape other) {
    return rows == other.rows && columns == other.columns;
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
