package dev.wend.problems.grid;

/**
 * Finds the jumps from a cell.
 *
 * <p>A <em>jump point</em> is a cell of land that lies diagonally off the corner of a wall. Where
 * costs are equal and corners may not be cut, some cheapest path consists of jumps between such
 * cells, each going diagonally and then straight. A straight run is scanned 64 cells at a time, in
 * a bitmap of the cells that stop it: one by rows, and a turned copy by columns.
 *
 * <p>A jump is left out if an equally short path goes through another jump point, which gives the
 * edges of a simple subgoal graph. They hold in both directions, so the goal is linked in by
 * scanning from it.
 */
final class JumpScanner {
  /** Receives the end of a jump and its length. */
  @FunctionalInterface
  interface Sink {
    void jump(int cell, double length);
  }

  private final Cells cells;
  private final int columnLength;
  private final long[] stopsByRow;
  private final long[] stopsByColumn;

  /** A bit for each cell. */
  final long[] jumpPoints;

  JumpScanner(Cells cells) {
    this.cells = cells;
    this.columnLength = cells.height + 2;
    int words = cells.letters.length / Long.SIZE + 1;
    this.stopsByRow = new long[words];
    this.stopsByColumn = new long[words];
    this.jumpPoints = new long[words];
    for (int cell = 0; cell < cells.letters.length; cell++) {
      if (!cells.isLand(cell) || isAtCorner(cell)) {
        refresh(cell);
      }
    }
  }

  void refreshAround(int cell) {
    refresh(cell);
    for (Step step : Step.ALL) {
      refresh(cell + cells.offset(step));
    }
  }

  private void refresh(int cell) {
    boolean isJumpPoint = cells.isLand(cell) && isAtCorner(cell);
    boolean stops = isJumpPoint || !cells.isLand(cell);
    put(jumpPoints, cell, isJumpPoint);
    put(stopsByRow, cell, stops);
    put(stopsByColumn, turned(cell), stops);
  }

  private boolean isAtCorner(int cell) {
    return (Step.between(cells.exits[cell]) & ~cells.exits[cell]) != 0;
  }

  private static void put(long[] bits, int index, boolean value) {
    bits[index >>> 6] = (bits[index >>> 6] & ~(1L << index)) | ((value ? 1L : 0L) << index);
  }

  /** The cell's place in the bitmap by columns. */
  private int turned(int cell) {
    return cell % cells.stride * columnLength + cell / cells.stride;
  }

  boolean isJumpPoint(int cell) {
    return (jumpPoints[cell >>> 6] >>> cell & 1) != 0;
  }

  /** Finds the jumps that consist of the {@code allowed} steps. */
  void scan(int cell, int allowed, Sink out) {
    int turned = turned(cell);
    int steps = allowed & cells.exits[cell];
    int up =
        (steps & Step.UP.bit) == 0
            ? 0
            : straight(cell, run(stopsByColumn, turned, -1), -cells.stride, out);
    int down =
        (steps & Step.DOWN.bit) == 0
            ? 0
            : straight(cell, run(stopsByColumn, turned, 1), cells.stride, out);
    int left =
        (steps & Step.LEFT.bit) == 0 ? 0 : straight(cell, run(stopsByRow, cell, -1), -1, out);
    int right =
        (steps & Step.RIGHT.bit) == 0 ? 0 : straight(cell, run(stopsByRow, cell, 1), 1, out);
    for (int i = 0; i < Step.DIAGONAL.size(); i++) {
      Step step = Step.DIAGONAL.get(i);
      if ((steps & step.bit) != 0) {
        quadrant(cell, turned, step, step.dx < 0 ? left : right, step.dy < 0 ? up : down, out);
      }
    }
  }

  private int straight(int cell, int run, int offset, Sink out) {
    if (isJumpPoint(cell + run * offset)) {
      out.jump(cell + run * offset, run);
    }
    return run;
  }

  /**
   * Walks a diagonal, scanning across and down from each cell of it. A run counts only if it is
   * shorter than all the earlier ones beside it.
   */
  private void quadrant(int origin, int turnedOrigin, Step step, int across, int down, Sink out) {
    int cell = origin;
    int turned = turnedOrigin;
    int shortestAcross = across;
    int shortestDown = down;
    for (int steps = 1; cells.allows(cell, step); steps++) {
      cell += cells.offset(step);
      turned += step.dx * columnLength + step.dy;
      double diagonal = steps * Step.DIAGONAL_LENGTH;
      if (isJumpPoint(cell)) {
        out.jump(cell, diagonal);
        return;
      }
      int run = shortestAcross > 1 ? run(stopsByRow, cell, step.dx) : 1;
      if (run < shortestAcross) {
        shortestAcross = run;
        land(cell + run * step.dx, diagonal + run, out);
      }
      run = shortestDown > 1 ? run(stopsByColumn, turned, step.dy) : 1;
      if (run < shortestDown) {
        shortestDown = run;
        land(cell + run * step.dy * cells.stride, diagonal + run, out);
      }
    }
  }

  private void land(int cell, double length, Sink out) {
    if (isJumpPoint(cell)) {
      out.jump(cell, length);
    }
  }

  /** How far the next set bit lies in a direction, 1 or -1. The border ensures there is one. */
  private static int run(long[] bits, int from, int direction) {
    int next = from + direction;
    int index = next >>> 6;
    if (direction > 0) {
      long word = bits[index] & (-1L << next);
      while (word == 0) {
        word = bits[++index];
      }
      return (index << 6) + Long.numberOfTrailingZeros(word) - from;
    }
    long word = bits[index] & (-1L >>> ~next);
    while (word == 0) {
      word = bits[--index];
    }
    return from - (index << 6) - 63 + Long.numberOfLeadingZeros(word);
  }

  /** Whether one can go diagonally and then straight from one cell to the other. */
  boolean isClear(Cell from, Cell to) {
    int cell = cells.number(from);
    int dx = to.x() - from.x();
    int dy = to.y() - from.y();
    while (dx != 0 || dy != 0) {
      Step step = Step.towards(dx, dy);
      if (!cells.allows(cell, step)) {
        return false;
      }
      cell += cells.offset(step);
      dx -= step.dx;
      dy -= step.dy;
    }
    return true;
  }
}
