package dev.wend.problems.grid;

import java.util.Arrays;

/**
 * Finds the <em>jumps</em> from one cell at a time, for one thread. A jump goes diagonally, then
 * straight to a corner that {@link Stops} it.
 *
 * <p>Where every corner is a stop, so is one on a diagonal, and a jump is left out if an equally
 * short path goes through another corner. That gives the few edges of a simple subgoal graph, which
 * hold in both directions.
 */
final class Scan {
  /** The corners that the last scan found. */
  int[] ends = new int[32];

  int count;

  /** How far the last scan looked in the direction of each straight step. */
  final int[] reach = new int[Step.STRAIGHT];

  private final Stops stops;
  private final Cells cells;

  Scan(Stops stops) {
    this.stops = stops;
    this.cells = stops.cells;
  }

  /** Finds the jumps that begin with one of the {@code steps}. */
  void from(int cell, int steps) {
    int turned = stops.turned(cell);
    int open = steps & cells.exits[cell];
    count = 0;
    int up = (open & Step.UP.bit) == 0 ? 0 : run(cell, stops.along(turned, -1), -cells.stride);
    int down = (open & Step.DOWN.bit) == 0 ? 0 : run(cell, stops.along(turned, 1), cells.stride);
    int left = (open & Step.LEFT.bit) == 0 ? 0 : run(cell, stops.across(cell, -1), -1);
    int right = (open & Step.RIGHT.bit) == 0 ? 0 : run(cell, stops.across(cell, 1), 1);
    reach[Step.UP.index] = up;
    reach[Step.DOWN.index] = down;
    reach[Step.LEFT.index] = left;
    reach[Step.RIGHT.index] = right;
    for (int rest = open & Step.DIAGONALS; rest != 0; rest &= rest - 1) {
      Step step = Step.firstOf(rest);
      quadrant(cell, turned, step, step.dx < 0 ? left : right, step.dy < 0 ? up : down);
    }
  }

  /** Walks a diagonal, with a run across and a run along from each cell of it. */
  private void quadrant(int origin, int turnedOrigin, Step step, int firstAcross, int firstAlong) {
    int dx = step.dx;
    int dy = step.dy;
    int rowOffset = dy * cells.stride;
    boolean sparing = stops.atEveryCorner;
    int shortestAcross = firstAcross;
    int shortestAlong = firstAlong;
    int widest = 0;
    int tallest = 0;
    for (int steps = 1, cell = origin, turned = turnedOrigin; cells.allows(cell, step); steps++) {
      cell += rowOffset + dx;
      turned += dx * stops.columnLength + dy;
      if (sparing && stops.isCorner(cell)) {
        run(cell, 0, 0);
        return;
      }
      int across = stops.across(cell, dx);
      if (!sparing || across < shortestAcross) {
        shortestAcross = run(cell, across, dx);
      }
      int along = stops.along(turned, dy);
      if (!sparing || along < shortestAlong) {
        shortestAlong = run(cell, along, rowOffset);
      }
      widest = Math.max(widest, steps + across);
      tallest = Math.max(tallest, steps + along);
    }
    int sideways = Step.indexOfLonger(dx, 0);
    int upright = Step.indexOfLonger(0, dy);
    reach[sideways] = Math.max(reach[sideways], widest);
    reach[upright] = Math.max(reach[upright], tallest);
  }

  /** Keeps the end of a run if it is a corner, and returns the run's length. */
  private int run(int cell, int length, int offset) {
    if (count == ends.length) {
      ends = Arrays.copyOf(ends, 2 * count);
    }
    int end = cell + length * offset;
    // Kept by arithmetic: a branch here would often be mispredicted.
    ends[count] = end;
    count += (int) (stops.corners[end >>> 6] >>> end) & 1;
    return length;
  }
}
