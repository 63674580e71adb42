package dev.wend.problems.chess;

import dev.wend.problems.text.Notation;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A square, with a1 at (0, 0). After z the files go on as a spreadsheet's columns do: aa, ab, ac.
 *
 * @param file the column, from the left
 * @param rank the row, from the bottom
 */
public record Square(int file, int rank) {
  private static final int LETTERS = 26;
  private static final Pattern NAME = Pattern.compile("([a-z]{1,6})(\\d+)|(\\d+):(\\d+)");

  /**
   * Reads one square: {@code b3}, or its column and row counted from 1, {@code 2:3} or {@code 2,3}.
   */
  public static Square parse(String text) {
    String name = String.join(":", Notation.words(text)).replaceFirst("(?<=[a-z]):", "");
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "'%s' is not a square: write a Latin letter and a number, as in b3, or column:row, as in 2:3"
              .formatted(text.strip()));
    }
    if (parts.group(1) == null) {
      return new Square(Notation.number(parts.group(3)) - 1, Notation.number(parts.group(4)) - 1);
    }
    int column =
        parts.group(1).chars().reduce(0, (high, letter) -> high * LETTERS + letter - 'a' + 1);
    return new Square(column - 1, Notation.number(parts.group(2)) - 1);
  }

  /** Reads any number of squares, such as {@code b3,c2}. */
  public static List<Square> parseAll(String text) {
    return Notation.words(text).stream().map(Square::parse).toList();
  }

  /** Whether this has the colour of a1. */
  public boolean isDark() {
    return (file + rank) % 2 == 0;
  }

  static String fileName(int file) {
    return file < 0 ? "" : fileName(file / LETTERS - 1) + (char) ('a' + file % LETTERS);
  }

  @Override
  public String toString() {
    return file < 0 ? (file + 1) + ":" + (rank + 1) : fileName(file) + (rank + 1);
  }
}
