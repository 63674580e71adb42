package dev.wend.problems.grid;

import dev.wend.form.DenseSpace;

/** The corners of a grid, numbered from 0 as <em>points</em>. */
final class Corners {
  final int count;

  /** The points, then a query's goal and start where they are not points. */
  final DenseSpace space;

  private final Stops stops;
  private final int[] pointsBeforeWord;

  /** The column and the row of each point. */
  private final int[] places;

  Corners(Stops stops) {
    int[] cells = stops.cornerCells();
    this.stops = stops;
    this.count = cells.length;
    this.space = new DenseSpace(count + 2);
    this.pointsBeforeWord = new int[stops.corners.length];
    this.places = new int[2 * count];
    for (int point = count - 1; point >= 0; point--) {
      pointsBeforeWord[cells[point] >>> 6] = point;
      places[2 * point] = stops.cells.x(cells[point]);
      places[2 * point + 1] = stops.cells.y(cells[point]);
    }
  }

  /** The point at a cell that is a corner. */
  int pointAt(int cell) {
    return pointsBeforeWord[cell >>> 6] + Long.bitCount(stops.corners[cell >>> 6] & ~(-1L << cell));
  }

  int cell(int point) {
    return stops.cells.number(x(point), y(point));
  }

  Cell place(int point) {
    return new Cell(x(point), y(point));
  }

  int x(int point) {
    return places[2 * point];
  }

  int y(int point) {
    return places[2 * point + 1];
  }

  /** The length of a jump between a point and a cell. */
  double distance(int point, int x, int y) {
    return GridHeuristic.octile(x(point) - x, y(point) - y);
  }
}
