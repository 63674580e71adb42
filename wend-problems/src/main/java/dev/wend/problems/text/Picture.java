package dev.wend.problems.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Lays out pictures in fixed-width text. */
public final class Picture {
  private Picture() {}

  /** The text, with spaces before it to make up {@code width}. */
  public static String right(Object text, int width) {
    return " ".repeat(Math.max(0, width - text.toString().length())) + text;
  }

  /** The text in the middle of {@code width} characters. */
  public static String centred(Object text, int width) {
    int spare = Math.max(0, width - text.toString().length());
    return " ".repeat(spare / 2) + text + " ".repeat(spare - spare / 2);
  }

  /** The lines as one text, without trailing spaces. */
  public static String of(List<String> lines) {
    return lines.stream().map(String::stripTrailing).collect(Collectors.joining("\n"));
  }

  /** Columns of lines, centred, standing side by side on one base line. */
  public static String sideBySide(List<List<String>> columns) {
    int height = columns.stream().mapToInt(List::size).max().orElse(0);
    List<String> lines = new ArrayList<>(Collections.nCopies(height, ""));
    for (List<String> column : columns) {
      int width = column.stream().mapToInt(String::length).max().orElse(0);
      int above = height - column.size();
      for (int row = 0; row < height; row++) {
        String cell = row < above ? "" : column.get(row - above);
        lines.set(row, lines.get(row) + centred(cell, width) + "  ");
      }
    }
    return of(lines);
  }
}
