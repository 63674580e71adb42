package dev.wend.problems.tsp;

import dev.wend.problems.table.Table;
import dev.wend.problems.table.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Reads a CSV of distances, as a matrix or as pairs, from a table that stands on its first row. A
 * distance that is given only one way holds both ways.
 */
final class DistanceSheet {
  private static final double MISSING = Double.NaN;
  private static final int WIDER_THAN_POINTS = 5;

  /** The preview holds the whole of a matrix of so many cities. */
  private static final int ALWAYS_PREVIEWED = 50;

  private final Table table;
  private final List<List<String>> preview;
  private final List<String> names = new ArrayList<>();
  private final List<double[]> rows = new ArrayList<>();

  DistanceSheet(Table table) {
    this.table = table;
    this.preview = table.preview();
  }

  /** Whether the cells are 1, 2, 3 and so on, or 0, 1, 2. */
  static boolean countsUp(List<String> cells) {
    int first = !cells.isEmpty() && cells.get(0).equals("0") ? 0 : 1;
    return IntStream.range(0, cells.size())
        .allMatch(i -> cells.get(i).equals(Integer.toString(first + i)));
  }

  /** Whether every name down the side is also across the top, in any order. */
  boolean hasMatchingLabels() {
    return hasLabelsAsFirstRow()
        || preview.stream().allMatch(row -> indexIn(table.header(), row.get(0)) >= 0);
  }

  /**
   * Whether the first name down the side is the first across the top, or follows an empty corner.
   */
  boolean hasMatchingFirstLabel() {
    int column = indexIn(table.header(), table.cell(0));
    return column == 0 || column == 1 || (column > 1 && table.header().get(0).isEmpty());
  }

  private static int indexIn(List<String> labels, String name) {
    for (int i = 0; i < labels.size() && !isGap(name); i++) {
      if (labels.get(i).equalsIgnoreCase(name)) {
        return i;
      }
    }
    // A program may write the same number one way across the top and another down the side.
    double number = Table.valueOf(name);
    for (int i = 0; i < labels.size() && !Double.isNaN(number); i++) {
      if (Table.valueOf(labels.get(i)) == number) {
        return i;
      }
    }
    return -1;
  }

  /** Labels that are numbers, or that have no corner before them, are not taken for a header. */
  private boolean hasLabelsAsFirstRow() {
    List<String> top = preview.get(0);
    if (!table.header().isEmpty() || top.size() < 3 || preview.size() < 2) {
      return false;
    }
    if (lacksCorner(top)) {
      return namesTheOtherRows(top);
    }
    List<String> labels = top.subList(1, top.size());
    if (Table.isNumber(top.get(0))) {
      return false;
    }
    if (countsUp(labels) && indexIn(labels, cell(1, 0)) == 0) {
      return true;
    }
    if (!namesTheOtherRows(labels)) {
      return false;
    }
    if (!beginsWithDistances()) {
      return true;
    }
    if (top.get(0).isEmpty() && labels.stream().allMatch(label -> label.matches("\\d+"))) {
      throw table.error(
          "the first row could be distances or the cities' numbers: put 0 in its empty first cell"
              + " for distances, or the word city for numbers");
    }
    return false;
  }

  /** Whether each label begins one row below the first, as far as the preview goes. */
  private boolean namesTheOtherRows(List<String> labels) {
    int below = preview.size() - 1;
    IntStream named = preview.stream().skip(1).mapToInt(row -> indexIn(labels, row.get(0)));
    return named.filter(column -> column >= 0).distinct().count() == below
        && (below == labels.size() || labels.size() > ALWAYS_PREVIEWED);
  }

  /** Without labels, a symmetric matrix begins its rows as the first goes on, too. */
  private boolean beginsWithDistances() {
    return hasEvenDiagonal() && isGap(cell(1, 2)) == isGap(cell(2, 1));
  }

  private boolean hasEvenDiagonal() {
    return IntStream.range(0, preview.size()).allMatch(i -> cell(i, i).equals(cell(0, 0)));
  }

  private String cell(int row, int column) {
    return row < preview.size() && column < preview.get(row).size()
        ? preview.get(row).get(column)
        : "";
  }

  private boolean lacksCorner(List<String> top) {
    return preview.stream()
        .filter(row -> !row.equals(top))
        .anyMatch(row -> indexIn(top.subList(0, 1), row.get(0)) == 0);
  }

  /** Whether the header can only be a matrix's, though some of its cities be called X and Y. */
  boolean isHeadedAsMatrix() {
    int width = table.header().size();
    return hasNumberedColumns()
        || (width > WIDER_THAN_POINTS && width == preview.size() && hasEvenDiagonal());
  }

  /** Whether the first row counts the columns of rows that have no labels. */
  private boolean hasNumberedColumns() {
    return table.header().isEmpty()
        && preview.size() > 3
        && countsUp(preview.get(0))
        && preview.get(0).size() == preview.get(1).size()
        && IntStream.range(1, preview.size()).allMatch(row -> isZero(cell(row, row - 1)));
  }

  boolean isHeadedAsPairs() {
    return table.column("from").isPresent() && table.column("to").isPresent();
  }

  /** Whether nothing lies on the diagonal, or the rows are too wide to be anything but a matrix. */
  boolean looksSquare() {
    int skip = hasRowLabels() ? 1 : 0;
    int widest = preview.stream().mapToInt(List::size).max().orElse(0) - skip;
    boolean allNumbers =
        preview.stream()
            .flatMap(r -> r.stream().skip(skip))
            .allMatch(c -> isGap(c) || Table.isNumber(c));
    return widest > 2 && (hasEmptyDiagonal(skip) || (allNumbers && widest >= WIDER_THAN_POINTS));
  }

  private boolean hasEmptyDiagonal(int skip) {
    return IntStream.range(0, preview.size()).allMatch(i -> isNothing(cell(i, i + skip)));
  }

  private boolean hasRowLabels() {
    return !isGap(table.cell(0)) && !Table.isNumber(table.cell(0));
  }

  private static boolean isGap(String cell) {
    return cell.length() < 4 && cell.matches("(?i)[-–—∞]*|inf");
  }

  private static boolean isNothing(String cell) {
    return isGap(cell) || isZero(cell);
  }

  private static boolean isZero(String cell) {
    return cell.matches("0+([.,]0*)?");
  }

  /**
   * The cities are in the order of the rows. A row that no column is named for has the one in turn.
   */
  Cities readMatrix() throws IOException {
    int skip = hasRowLabels() || hasMatchingLabels() || hasMatchingFirstLabel() ? 1 : 0;
    List<String> top = readColumnLabels(skip == 1);
    List<Integer> columns = new ArrayList<>();
    BitSet taken = new BitSet();
    Set<String> diagonal = new HashSet<>();
    int widest = top.size();
    boolean beginsWide = table.size() - skip > 1;
    do {
      int city = rows.size();
      if (!top.isEmpty() && city == top.size()) {
        throw table.error("the header names " + city + " cities, and this row is one more");
      }
      String usual = city < top.size() ? top.get(city) : Integer.toString(city + 1);
      String name = skip == 0 ? usual : table.text(0, "city");
      int named = name.equalsIgnoreCase(usual) ? city : indexIn(top, name);
      int own = named < 0 ? city : named;
      if (taken.get(own)) {
        throw table.error(
            named < 0
                ? "no column is headed " + Words.quoted(name)
                : "the column headed "
                    + Words.quoted(name)
                    + " has a row already: "
                    + Words.quoted(names.get(columns.indexOf(own))));
      }
      taken.set(own);
      columns.add(own);
      addCity(name);
      diagonal.add(isNothing(table.cell(own + skip)) ? "0" : table.cell(own + skip));
      widest = Math.max(widest, table.size() - skip);
      for (int to = table.size() - skip - 1; to >= 0; to--) {
        if (to != own && !isGap(table.cell(to + skip))) {
          put(city, to, distanceIn(to + skip));
        }
      }
    } while (table.next());
    if (widest > rows.size()) {
      throw table.error("the matrix has " + widest + " columns, but stops at row " + rows.size());
    }
    if (widest < rows.size() && beginsWide) {
      throw table.error("the matrix has " + rows.size() + " rows, but only " + widest + " columns");
    }
    for (int city = 0; city < rows.size(); city++) {
      int from = city;
      rows.set(from, columns.stream().mapToDouble(column -> get(from, column)).toArray());
    }
    // Read as it stands, a triangle that was written without its diagonal would lose a city.
    if (diagonal.size() > 1 && Double.isNaN(get(0, 1)) != Double.isNaN(get(1, 0))) {
      throw table.error(
          "this triangle seems to lack its diagonal: give every city a row, with 0 for the"
              + " distance to itself");
    }
    return complete();
  }

  /** The labels across the top, without whatever stands above the rows' own. */
  private List<String> readColumnLabels(boolean rowsHaveLabels) throws IOException {
    List<String> top = table.header();
    if (hasLabelsAsFirstRow() || hasNumberedColumns()) {
      top = preview.get(0);
      table.next();
    }
    boolean hasCorner =
        rowsHaveLabels
            && !top.isEmpty()
            && !lacksCorner(top)
            && !(table.size() == top.size() + 1 && Table.isNumber(table.cell(top.size())));
    return top.subList(hasCorner ? 1 : 0, top.size());
  }

  Cities readPairs() throws IOException {
    int fromColumn = table.column("from").orElse(0);
    int toColumn = table.column("to").orElse(1);
    int distanceColumn = table.column("distance", "cost", "length", "weight", "km").orElse(2);
    Map<String, Integer> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    do {
      int from = numbers.computeIfAbsent(table.text(fromColumn, "city"), this::addCity);
      int to = numbers.computeIfAbsent(table.text(toColumn, "city"), this::addCity);
      double distance = distanceIn(distanceColumn);
      if (!Double.isNaN(get(from, to)) && get(from, to) != distance) {
        throw table.error("an earlier row gives another distance " + between(from, to));
      }
      put(from, to, distance);
    } while (table.next());
    return complete();
  }

  private int addCity(String name) {
    if (names.size() == Cities.MOST_IN_A_MATRIX) {
      throw table.error(CityTable.TOO_MANY_FOR_A_MATRIX);
    }
    names.add(name);
    rows.add(new double[0]);
    return names.size() - 1;
  }

  private double distanceIn(int column) {
    double distance = table.number(column, "distance");
    if (!Cities.isDistance(distance)) {
      throw table.error(Cities.badDistance(distance));
    }
    return distance;
  }

  private double get(int from, int to) {
    double[] row = rows.get(from);
    return to < row.length ? row[to] : MISSING;
  }

  private void put(int from, int to, double distance) {
    int length = rows.get(from).length;
    if (to >= length) {
      resize(from, Math.max(to + 1, length + length / 2));
    }
    rows.get(from)[to] = distance;
  }

  private void resize(int from, int length) {
    double[] row = Arrays.copyOf(rows.get(from), length);
    Arrays.fill(row, Math.min(length, rows.get(from).length), length, MISSING);
    rows.set(from, row);
  }

  private Cities complete() {
    for (int from = 0; from < rows.size(); from++) {
      resize(from, rows.size());
      for (int to = 0; to < rows.size(); to++) {
        if (from != to && Double.isNaN(get(from, to))) {
          if (Double.isNaN(get(to, from))) {
            throw table.error(
                "the file ends with no distance " + between(from, to) + ": every pair needs one");
          }
          put(from, to, get(to, from));
        }
      }
    }
    return new Cities(names, rows.toArray(new double[0][]));
  }

  private String between(int from, int to) {
    return "from " + Words.quoted(names.get(from)) + " to " + Words.quoted(names.get(to));
  }
}
