package dev.wend.problems.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.Plan;
import dev.wend.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridFilesTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "S.#\n#.G",
        "\ufeff\r\ns.#  \r\n#.g\r\n\r\n",
        "  S #\n  # G",
        "S . #\n# . G",
        "S;;#\n#; . ;G",
        "S\t.\t#\n#\t\tG"
      })
  void readsAMazeAsPeopleTypeIt(String text) {
    GridMap map = GridMap.parse(text);
    Grid grid = new Grid(map, Movement.EIGHT_WAY);
    Plan<Cell, Step> path =
        grid.solve(map.start().orElseThrow(), map.goal().orElseThrow()).orElseThrow();
    assertThat(grid.draw(path)).isEqualTo("S*#\n#*G");
  }

  @Test
  void inAMovingAiMapSIsSwampAndGIsGround() {
    GridMap map = GridMap.parse("type octile\nheight 1\nwidth 7\nmap\n.GSWT@O\n");
    Grid grid = new Grid(map, Movement.EIGHT_WAY);
    assertThat(map.start()).isEmpty();
    assertThat(grid.solve(new Cell(0, 0), new Cell(2, 0)).orElseThrow().cost()).isEqualTo(2);
    assertThat(grid.solve(new Cell(0, 0), new Cell(3, 0))).isInstanceOf(Result.Unsolvable.class);
    assertThat(IntStream.range(4, 7)).noneMatch(x -> grid.isOpen(new Cell(x, 0)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          S../../..G | line 2: this row has 2 cells, but others have 3
          S../..../..G | line 2: this row has 4 cells, but others have 3
          S.S/..G | line 1: a second start S; the first is at 0,0
          S.?/..G | line 1: '?' is not a known terrain
          / | there is no map in it
          type octile/height 900000/width 2/map/../.. | line 2: the header gives a height of 900000, but the map has 2 rows
          type octile/height 1/width 900000/map/.. | line 5: this row has 2 cells, but the header gives a width of 900000
          type octile/height -1/width 2/map/.. | line 2: a side must be a whole number
          type octile/height 1/map/.. | line 1: the header gives no width
          type octile/height 1/width 2/.. | line 4: the header must end with the line 'map'
          """)
  void refusesABadMapByLineAndCause(String lines, String message) {
    assertThatThrownBy(() -> GridMap.parse(lines.replace('/', '\n')))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void readsAScenarioAndChecksItAgainstTheMap(@TempDir Path folder) throws IOException {
    Grid grid = new Grid(GridMap.parse("..#\n..."), Movement.EIGHT_WAY);
    Path file = folder.resolve("a.scen");
    Files.writeString(file, "version 1\r\n0\tmy maps/a.map\t3\t2\t0\t0\t2\t1\t2.41421\r\n");
    assertThat(Query.readAll(file, grid))
        .containsExactly(new Query(new Cell(0, 0), new Cell(2, 1), OptionalDouble.of(2.41421)));
    Files.writeString(file, "version 1\n0 a.map 3 2 2 0 0 0 2\n");
    assertThatThrownBy(() -> Query.readAll(file, grid))
        .hasMessageEndingWith("a.scen, line 2: the start 2,0 is inside a wall ('#')");
    Files.writeString(file, "version 1\n0 a.map 4 2 0 0 1 0 1\n");
    assertThatThrownBy(() -> Query.readAll(file, grid))
        .hasMessageContaining("a map of 4 x 2 cells");
  }
}
