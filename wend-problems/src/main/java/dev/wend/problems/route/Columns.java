package dev.wend.problems.route;

import dev.wend.problems.table.Table;
import dev.wend.problems.table.Words;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells what the columns of a table hold where its header does not say. */
final class Columns {
  static final String[] NAMES = {
    "place",
    "name",
    "city",
    "town",
    "node",
    "vertex",
    "id",
    "state",
    "province",
    "station",
    "ciudad",
    "город"
  };

  private static final Pattern NUMERIC = Pattern.compile("(?s)[-+−\\p{Sc}]? ?[.,]?\\d.*");

  private Columns() {}

  static List<String> headings(String[]... groups) {
    return Stream.of(groups).flatMap(Stream::of).toList();
  }

  static int width(Table table) {
    return Math.max(
        table.header().size(), table.preview().stream().mapToInt(List::size).max().orElse(0));
  }

  /** The columns in which some cell begins as a number does, so that "12 km" is not passed over. */
  static IntStream numeric(Table table) {
    return IntStream.range(0, width(table))
        .filter(column -> cells(table, column).anyMatch(cell -> NUMERIC.matcher(cell).matches()));
  }

  /** The column that names most of {@code places}, other than those that are taken. */
  static int naming(Table table, Places places, int... taken) {
    int best = 0;
    long most = 0;
    for (int column = 0; column < width(table); column++) {
      if (!isAmong(column, taken)) {
        long known = cells(table, column).filter(cell -> places.find(cell) != Places.NONE).count();
        best = known > most ? column : best;
        most = Math.max(most, known);
      }
    }
    return best;
  }

  static boolean isAmong(int column, int... columns) {
    return Arrays.stream(columns).anyMatch(each -> each == column);
  }

  private static Stream<String> cells(Table table, int column) {
    return table.preview().stream().filter(row -> column < row.size()).map(row -> row.get(column));
  }

  /** How many cells a row may have: those of the header, or else {@code unheaded}. */
  static int allowed(Table table, int unheaded) {
    return Math.max(table.header().size(), unheaded);
  }

  /** Refuses a number after the last column: a decimal comma may have split the one before it. */
  static void checkWidth(Table table, int allowed) {
    if (table.size() > allowed && Table.isNumber(table.cell(allowed))) {
      throw table.error(
          "the number "
              + Words.quoted(table.cell(allowed))
              + " in column "
              + (allowed + 1)
              + " is one too many: give each column a heading, and put a number with a decimal"
              + " comma in quotes");
    }
  }

  /** A cell that must be a number, 0 or more. */
  static double amount(Table table, int column, String what) {
    double amount = table.number(column, what);
    if (amount < 0) {
      throw table.error("the " + what + " " + Words.quoted(table.cell(column)) + " is negative");
    }
    return amount;
  }
}
