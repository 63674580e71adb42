package dev.wend.problems.tsp;

import dev.wend.problems.table.Table;
import dev.wend.problems.table.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Reads a CSV of distances, as a matrix or as pairs, from a table that stands on its first row. A
 * distance that is given only one way holds both ways.
 */
final class DistanceSheet {
  private static final double MISSING = Double.NaN;
  private static final int WIDER_THAN_POINTS = 5;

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

  /** Whether the first name across the top is also the first down the side. */
  boolean hasMatchingLabels() {
    List<String> header = table.header();
    return hasNumbersForLabels()
        || header.subList(0, Math.min(2, header.size())).stream()
            .anyMatch(label -> !isGap(label) && label.equalsIgnoreCase(table.cell(0)));
  }

  private boolean hasNumbersForLabels() {
    List<String> top = preview.get(0);
    return table.header().isEmpty()
        && top.size() > 2
        && preview.size() > 1
        && !Table.isNumber(top.get(0))
        && countsUp(top.subList(1, top.size()))
        && preview.get(1).get(0).equals(top.get(1));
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
    boolean emptyDiagonal =
        IntStream.range(0, preview.size())
            .allMatch(
                i -> i + skip >= preview.get(i).size() || isNothing(preview.get(i).get(i + skip)));
    return widest > 2 && (emptyDiagonal || (allNumbers && widest >= WIDER_THAN_POINTS));
  }

  private boolean hasRowLabels() {
    return !isGap(table.cell(0)) && !Table.isNumber(table.cell(0));
  }

  private static boolean isGap(String cell) {
    return cell.length() < 4 && cell.matches("(?i)[-–—∞]*|inf");
  }

  private static boolean isNothing(String cell) {
    return isGap(cell) || cell.matches("0+([.,]0*)?");
  }

  Cities readMatrix() throws IOException {
    List<String> top = table.header();
    int skip = hasRowLabels() || hasMatchingLabels() ? 1 : 0;
    if (hasNumbersForLabels()) {
      top = preview.get(0);
      table.next();
    }
    boolean hasCorner = skip == 1 && !top.isEmpty() && !top.get(0).equalsIgnoreCase(table.cell(0));
    top = top.subList(hasCorner ? 1 : 0, top.size());
    int widest = top.size();
    do {
      int city = rows.size();
      String usual = city < top.size() ? top.get(city) : Integer.toString(city + 1);
      String name = skip == 0 ? usual : table.text(0, "city");
      if (!name.equalsIgnoreCase(usual) && top.contains(name)) {
        throw table.error(
            Words.quoted(name) + " is out of turn: rows must be in the columns' order");
      }
      if (!top.isEmpty() && city == top.size()) {
        throw table.error("the header names " + city + " cities, and this row is one more");
      }
      addCity(name);
      widest = Math.max(widest, table.size() - skip);
      for (int to = table.size() - skip - 1; to >= 0; to--) {
        if (to != city && !isGap(table.cell(to + skip))) {
          put(city, to, distanceIn(to + skip));
        }
      }
    } while (table.next());
    if (widest > rows.size()) {
      throw table.error("the matrix has " + widest + " columns, but stops at row " + rows.size());
    }
    return complete();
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
