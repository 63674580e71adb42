package dev.wend.problems.chess;

import dev.wend.problems.text.Notation;
import dev.wend.problems.text.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangular board. */
public record Board(int rows, int columns) {
  private static final int LONGEST_SIDE = 100_000;
  private static final int LONGEST_SIDE_DRAWN = 20;

  /** Checks the sides. */
  public Board {
    Notation.inRange(rows, 1, LONGEST_SIDE, "The number of rows");
    Notation.inRange(columns, 1, LONGEST_SIDE, "The number of columns");
  }

  /** Reads a size: {@code 8} for a square board, or rows by columns as in {@code 5x6}. */
  public static Board parse(String text) {
    List<Integer> sides = Notation.sides(text);
    return new Board(sides.get(0), sides.get(1));
  }

  /** How many squares there are. */
  public long area() {
    return (long) rows * columns;
  }

  /** The lesser of the two sides. */
  public int shortSide() {
    return Math.min(rows, columns);
  }

  /** The greater of the two sides. */
  public int longSide() {
    return Math.max(rows, columns);
  }

  /** The corner opposite a1. */
  public Square farCorner() {
    return new Square(columns - 1, rows - 1);
  }

  /** Any square, each as likely as another. */
  public Square randomSquare(RandomGenerator random) {
    return new Square(random.nextInt(columns), random.nextInt(rows));
  }

  /** Whether the square is on the board. */
  public boolean contains(Square square) {
    return square.file() >= 0
        && square.file() < columns
        && square.rank() >= 0
        && square.rank() < rows;
  }

  /** Returns the square, or refuses it if it is off the board. */
  public Square check(Square square) {
    if (!contains(square)) {
      throw new IllegalArgumentException(
          square + " is off the " + this + " board, which runs from a1 to " + farCorner());
    }
    return square;
  }

  /** The board with a mark on each square; of a large one, the part around {@code focus}. */
  public String draw(Square focus, Function<Square, String> mark) {
    return draw(focus, LONGEST_SIDE_DRAWN, mark);
  }

  /** As {@link #draw(Square, Function)}, showing at most {@code longestSide} squares each way. */
  public String draw(Square focus, int longestSide, Function<Square, String> mark) {
    int[] files = window(focus.file(), columns, longestSide);
    int[] ranks = window(focus.rank(), rows, longestSide);
    List<List<String>> table = new ArrayList<>();
    for (int i = ranks.length - 1; i >= 0; i--) {
      int rank = ranks[i];
      table.add(row(String.valueOf(rank + 1), files, file -> mark.apply(new Square(file, rank))));
    }
    table.add(row("", files, Square::fileName));
    int width = table.stream().flatMap(List::stream).mapToInt(String::length).max().orElseThrow();
    List<String> lines = new ArrayList<>();
    for (List<String> row : table) {
      lines.add(
          row.stream().map(cell -> Picture.right(cell, width)).collect(Collectors.joining(" ")));
    }
    if (longSide() > longestSide) {
      lines.add("(part of the " + this + " board)");
    }
    return Picture.of(lines);
  }

  private static List<String> row(String label, int[] files, IntFunction<String> cell) {
    return Stream.concat(Stream.of(label), Arrays.stream(files).mapToObj(cell)).toList();
  }

  private static int[] window(int middle, int side, int longestSide) {
    int shown = Math.min(side, longestSide);
    int first = Math.max(0, Math.min(middle - shown / 2, side - shown));
    return IntStream.range(first, first + shown).toArray();
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
