package dev.wend.problems.grid;

/**
 * The jumps that can follow each <em>arrival</em>, which is a point and the straight step that
 * reached it, and a box round every cell that they can lead to in the end. A search leaves out an
 * arrival whose box lacks its goal, and so most bays, side rooms and dead ends.
 */
final class JumpTable {
  final Corners corners;
  final Boxes boxes;

  /**
   * The jumps after arrival a end at {@code ends[first[a]]} and on, before {@code first[a + 1]}.
   */
  final int[] first;

  final int[] ends;
  final long[] boxOfArrival;

  JumpTable(Stops stops) {
    Cells cells = stops.cells;
    this.corners = new Corners(stops);
    this.boxes = new Boxes(cells);
    this.boxOfArrival = new long[Step.STRAIGHT * corners.count];
    this.first = new int[boxOfArrival.length + 1];
    IntList found = new IntList();
    Scan scan = new Scan(stops);
    for (int arrival = 0; arrival < boxOfArrival.length; arrival++) {
      int point = pointOf(arrival);
      int step = arrival % Step.STRAIGHT;
      int cell = corners.cell(point);
      if (Turns.forces(step, cells.exits[cell])) {
        int x = corners.x(point);
        int y = corners.y(point);
        scan.from(cell, Turns.after(step, cells.exits[cell]));
        for (int i = 0; i < scan.count; i++) {
          found.add(arrival(x, y, corners.pointAt(scan.ends[i])));
        }
        boxOfArrival[arrival] =
            boxes.of(
                x - scan.reach[Step.LEFT.index],
                y - scan.reach[Step.UP.index],
                x + scan.reach[Step.RIGHT.index],
                y + scan.reach[Step.DOWN.index]);
      }
      first[arrival + 1] = found.size();
    }
    this.ends = found.toArray();
    widenBoxes();
  }

  /** The arrival of a jump from a cell to a point. */
  int arrival(int fromX, int fromY, int point) {
    return point * Step.STRAIGHT
        + Step.indexOfLonger(corners.x(point) - fromX, corners.y(point) - fromY);
  }

  static int pointOf(int arrival) {
    return arrival >>> 2;
  }

  /**
   * Has each box take in those of the arrivals after it, depth first. One that is being worked on
   * counts as the whole map, so that is what any gets that leads round an island.
   */
  private void widenBoxes() {
    long[] own = boxOfArrival.clone();
    boolean[] seen = new boolean[own.length];
    int[] next = first.clone();
    int[] path = new int[own.length];
    for (int root = 0; root < own.length; root++) {
      path[0] = root;
      for (int depth = seen[root] ? -1 : 0; depth >= 0; ) {
        int arrival = path[depth];
        seen[arrival] = true;
        boxOfArrival[arrival] = Boxes.WHOLE_MAP;
        if (next[arrival] == first[arrival + 1] || own[arrival] == Boxes.WHOLE_MAP) {
          boxOfArrival[arrival] = own[arrival];
          depth--;
        } else if (seen[ends[next[arrival]]]) {
          own[arrival] = Boxes.around(own[arrival], boxOfArrival[ends[next[arrival]++]]);
        } else {
          path[++depth] = ends[next[arrival]];
        }
      }
    }
  }
}
