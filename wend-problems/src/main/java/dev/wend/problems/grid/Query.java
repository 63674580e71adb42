package dev.wend.problems.grid;

import dev.wend.problems.table.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * One line of a Moving AI scenario file.
 *
 * @param published the least cost that the file gives, if any, for its own rules of movement
 */
public record Query(Cell from, Cell to, OptionalDouble published) {

  /**
   * Reads a scenario file, whose queries must begin and end on open cells of {@code grid}.
   *
   * @throws IllegalArgumentException that names the file, the line and the cause
   */
  public static List<Query> readAll(Path file, Grid grid) throws IOException {
    List<Query> queries = new ArrayList<>();
    try (Words words = Words.open(file)) {
      while (words.nextLine()) {
        if (!words.skip("version")) {
          queries.add(read(words, grid));
        }
      }
      if (queries.isEmpty()) {
        throw words.error("there is no query in it");
      }
    }
    return List.copyOf(queries);
  }

  private static Query read(Words words, Grid grid) throws IOException {
    words.integer("bucket", 0, Integer.MAX_VALUE);
    do {
      words.word("name of the map, with its width,");
    } while (words.hasWord() && !words.hasNumber());
    int width = words.integer("width", 1, GridMap.LONGEST_SIDE);
    int height = words.integer("height", 1, GridMap.LONGEST_SIDE);
    if (width != grid.width() || height != grid.height()) {
      throw words.error(
          String.format(
              Locale.ROOT,
              "this query is for a map of %d x %d cells, but the map has %d x %d",
              width,
              height,
              grid.width(),
              grid.height()));
    }
    return new Query(
        cell(words, grid, "start"),
        cell(words, grid, "goal"),
        words.hasWord() ? OptionalDouble.of(words.number("length")) : OptionalDouble.empty());
  }

  private static Cell cell(Words words, Grid grid, String role) throws IOException {
    Cell cell =
        new Cell(
            words.integer(role + "'s column", 0, grid.width() - 1),
            words.integer(role + "'s row", 0, grid.height() - 1));
    try {
      return grid.checkOpen(cell, role);
    } catch (IllegalArgumentException inAWall) {
      throw words.error(String.valueOf(inAWall.getMessage()));
    }
  }
}
