package dev.wend.problems.table;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;

/** The cells of one row, without the spaces around them or the empty ones at its end. */
record Row(long line, List<String> cells) {

  /** Spaces in a run part two cells, not several. */
  static Row of(CsvRecord record, boolean spaced) {
    String[] cells = new String[record.getFieldCount()];
    int count = 0;
    int filled = 0;
    for (int i = 0; i < cells.length; i++) {
      String cell = tidy(record.getField(i));
      if (!spaced || !cell.isEmpty()) {
        cells[count++] = cell;
        filled = cell.isEmpty() ? filled : count;
      }
    }
    List<String> all = Arrays.asList(cells);
    return new Row(
        record.getStartingLineNumber(), filled == cells.length ? all : all.subList(0, filled));
  }

  private static String tidy(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      if (cell.charAt(i) > '~') {
        return Normalizer.normalize(cell, Normalizer.Form.NFC).replace('\u00a0', ' ').strip();
      }
    }
    return cell.strip();
  }

  int size() {
    return cells.size();
  }

  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** Whether the row is empty, or a remark after {@code #}. */
  boolean isBlank() {
    if (cells.isEmpty()) {
      return true;
    }
    String first = cells.get(0);
    return first.startsWith("#") && (size() == 1 || first.startsWith("# "));
  }
}
