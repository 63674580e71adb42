package dev.wend.lab.text;

import java.util.ArrayList;
import java.util.List;

/** Rows of text in columns that are as wide as their widest cell. */
public final class Table {
  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();

  /** An empty table; {@code alignment} has an {@code l} or an {@code r} for each column. */
  public Table(String alignment) {
    this.alignment = alignment;
  }

  /** Adds a row, which may have fewer cells than there are columns. */
  public Table row(String... cells) {
    rows.add(List.of(cells));
    return this;
  }

  /** The rows as lines, each after {@code indent}. */
  public List<String> lines(String indent) {
    int[] widths = new int[alignment.length()];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      lines.add(indent + line(row, alignment, widths));
    }
    return lines;
  }

  /** One row in columns of given widths, for a table that is shown before it is complete. */
  public static String line(List<String> cells, String alignment, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      boolean right = alignment.charAt(column) == 'r';
      line.append(
          right ? Words.padLeft(cell, widths[column]) : Words.padRight(cell, widths[column]));
      line.append("  ");
    }
    return line.toString().stripTrailing();
  }
}
