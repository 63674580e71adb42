package dev.wend.problems.grid;

import dev.wend.Result;
import dev.wend.Search;
import java.util.Random;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What a grid has prepared for its queries. */
record JumpIndex(Stops stops, JumpTable table, @Nullable Landmarks landmarks) {
  static final int COUNTLESS = Integer.MAX_VALUE;

  /** Fewer would not repay the trials. */
  private static final int FEWEST_QUERIES = 100;

  /**
   * Roughly the most that making a table needs. Landmarks need twice as much again for a corner.
   */
  private static final long BYTES_PER_CORNER = 150;

  private static final long BYTES_PER_CELL = 20;

  private static final int TRIALS = 16;

  /** A query with fewer expansions loses more by consulting landmarks than they spare it. */
  private static final int EXPANSIONS_TO_CONSULT = 15;

  /** As much as so many queries are likely to repay, and the heap has room for. */
  static @Nullable JumpIndex of(Grid grid, Stops stops, int queries) {
    if (queries < FEWEST_QUERIES) {
      return null;
    }
    int[] corners = stops.cornerCells();
    long room = Runtime.getRuntime().maxMemory() / 2;
    long tableBytes =
        BYTES_PER_CORNER * corners.length + BYTES_PER_CELL * stops.cells.letters.length;
    Trials trials = new Trials(stops.cells, corners, queries);
    // A table scans twice from each corner, and then saves about half of each expansion.
    if (corners.length == 0
        || tableBytes > room
        || !trials.repay(4, 0, (from, to) -> new JumpProblem(grid, from, to, stops))) {
      return null;
    }
    JumpIndex plain = new JumpIndex(stops, new JumpTable(stops), null);
    // Each landmark is placed by expanding every corner, and together they spare two expansions in
    // three.
    double perCorner = 1.5 * (Landmarks.countFor(plain.table.corners) + 2);
    return tableBytes + 2 * BYTES_PER_CORNER * corners.length <= room
            && trials.repay(
                perCorner,
                EXPANSIONS_TO_CONSULT,
                (from, to) -> new TabledJumpProblem(grid, from, to, plain))
        ? new JumpIndex(stops, plain.table, new Landmarks(stops, plain.table.corners))
        : plain;
  }

  /** A few queries between corners, which show how long the real ones will be. */
  private static final class Trials {
    private final Cells cells;
    private final int[] corners;
    private final int queries;

    Trials(Cells cells, int[] corners, int queries) {
      this.cells = cells;
      this.corners = corners;
      this.queries = queries;
    }

    /**
     * Whether the queries will take more expansions than so many for each corner and each query.
     */
    boolean repay(double perCorner, double perQuery, BiFunction<Cell, Cell, JumpProblem> query) {
      double needed =
          queries == COUNTLESS ? 0 : TRIALS * (perCorner * corners.length / queries + perQuery);
      Random random = new Random(0);
      long expanded = 0;
      for (int trial = 0; trial < TRIALS && expanded < needed; trial++) {
        Cell from = cells.cell(corners[random.nextInt(corners.length)]);
        Cell to = cells.cell(corners[random.nextInt(corners.length)]);
        Result<Cell, Step> result = Search.aStar().solve(query.apply(from, to));
        // A walled-off yard says nothing of the usual query.
        expanded += result.solution().isPresent() ? result.statistics().expanded() : 0;
      }
      return expanded >= needed;
    }
  }
}
