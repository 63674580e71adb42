package dev.wend.benchmarks;

import dev.wend.Result;
import dev.wend.Search;
import dev.wend.problems.grid.Cell;
import dev.wend.problems.grid.Grid;
import dev.wend.problems.grid.GridMap;
import dev.wend.problems.grid.Movement;
import dev.wend.problems.grid.Query;
import dev.wend.problems.grid.Step;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/**
 * The scenario that lies beside a Moving AI map, each query to a whole path that is checked against
 * the published length. A unit of work is a query. The fastest peer is in C++, and is timed apart.
 */
final class GridRaces {
  private static final int ASTAR_SAMPLE = 50;
  private static final double PUBLISHED_PRECISION = 1e-5;

  private record Scenario(GridMap map, Grid grid, List<Query> queries) {
    static Scenario of(String file) throws IOException {
      GridMap map = GridMap.read(Path.of(file));
      Grid grid = new Grid(map, Movement.EIGHT_WAY);
      return new Scenario(map, grid, Query.readAll(Path.of(file + ".scen"), grid));
    }

    long answer(int every, BiFunction<Cell, Cell, Result<Cell, Step>> solver) {
      long answered = 0;
      for (int line = 0; line < queries.size(); line += every, answered++) {
        Query query = queries.get(line);
        double cost = solver.apply(query.from(), query.to()).orElseThrow().cost();
        if (Math.abs(cost - query.published().orElse(cost)) > PUBLISHED_PRECISION * cost) {
          throw new AssertionError(query + " came to " + cost);
        }
      }
      return answered;
    }

    long byAStar() {
      return answer(ASTAR_SAMPLE, (from, to) -> Search.aStar().solve(grid.problem(from, to)));
    }

    long byJumps() {
      return answer(1, grid::solve);
    }

    long prepared() {
      grid.prepare(queries.size());
      return byJumps();
    }

    long preparedAfresh() {
      return new Scenario(map, new Grid(map, Movement.EIGHT_WAY), queries).prepared();
    }
  }

  private GridRaces() {}

  /** The race that is named {@code grid:FILE}. */
  static Optional<Race> onFile(String name) {
    if (!name.startsWith("grid:")) {
      return Optional.empty();
    }
    String file = name.substring(name.indexOf(':') + 1);
    return Optional.of(
        Race.perUnit(
            name,
            entrant("wend astar", file, Scenario::byAStar),
            entrant("wend jumps", file, Scenario::byJumps),
            entrant("wend prepared", file, Scenario::prepared),
            entrant("wend whole file", file, Scenario::preparedAfresh)));
  }

  private static Race.Entrant entrant(String name, String file, ToLongFunction<Scenario> job) {
    return new Race.Entrant(
        name,
        () -> {
          Scenario scenario = Scenario.of(file);
          return () -> job.applyAsLong(scenario);
        });
  }
}
