package dev.wend.problems.grid;

import dev.wend.Result;
import dev.wend.Search;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** What a grid has prepared for its queries. */
record JumpIndex(Stops stops, JumpTable table, @Nullable Landmarks landmarks) {
  static final int COUNTLESS = Integer.MAX_VALUE;

  /** Listing every jump takes about as long as it saves this many queries. */
  private static final int QUERIES_FOR_A_TABLE = 100;

  /**
   * Roughly the most that making a table needs. Landmarks need twice as much again for a corner.
   */
  private static final long BYTES_PER_CORNER = 150;

  private static final long BYTES_PER_CELL = 20;

  private static final int TRIALS = 16;

  /** Landmarks cost each query about as much as this many expansions. */
  private static final int EXPANSIONS_TO_CONSULT = 10;

  /** As much as so many queries are likely to repay, and the heap has room for. */
  static @Nullable JumpIndex of(Grid grid, Stops stops, int queries) {
    long room = Runtime.getRuntime().maxMemory() / 2;
    long corners = Arrays.stream(stops.corners).map(Long::bitCount).sum();
    long tableBytes = BYTES_PER_CORNER * corners + BYTES_PER_CELL * stops.cells.letters.length;
    if (queries < QUERIES_FOR_A_TABLE || corners == 0 || tableBytes > room) {
      return null;
    }
    JumpTable table = new JumpTable(stops);
    JumpIndex plain = new JumpIndex(stops, table, null);
    return tableBytes + 2 * BYTES_PER_CORNER * corners <= room
            && (queries == COUNTLESS || plain.repaysLandmarks(grid, queries))
        ? new JumpIndex(stops, table, new Landmarks(stops, table.corners))
        : plain;
  }

  /**
   * Tries a few queries between corners. Landmarks spare about two expansions in three, and each is
   * placed by expanding every corner.
   */
  private boolean repaysLandmarks(Grid grid, int queries) {
    Corners corners = table.corners;
    double price = (Landmarks.countFor(corners) + 2.0) * corners.count / queries;
    double needed = TRIALS * 1.5 * (price + EXPANSIONS_TO_CONSULT);
    Random random = new Random(0);
    long expanded = 0;
    for (int trial = 0; trial < TRIALS && expanded < needed; trial++) {
      Cell from = corners.place(random.nextInt(corners.count));
      Cell to = corners.place(random.nextInt(corners.count));
      Result<Cell, Step> result = Search.aStar().solve(new TabledJumpProblem(grid, from, to, this));
      // A walled-off yard says nothing of the usual query.
      expanded += result.solution().isPresent() ? result.statistics().expanded() : 0;
    }
    return expanded >= needed;
  }
}
