package dev.wend.problems.grid;

/**
 * Rectangles on a map, each in one word. Its four lanes hold the distances from the map's left,
 * top, right and bottom, in units that are coarser than cells only on the very largest maps.
 */
final class Boxes {
  static final long WHOLE_MAP = 0;

  private static final int LANE = 16;
  private static final int FARTHEST = (1 << (LANE - 1)) - 1;

  /** The top bit of each lane, which a subtraction can borrow. */
  private static final long GUARDS = 0x8000_8000_8000_8000L;

  private final int shift;

  Boxes(Cells cells) {
    int side = Math.max(cells.width, cells.height);
    this.shift = Integer.SIZE - Integer.numberOfLeadingZeros(side >>> (LANE - 1));
  }

  /** A side may lie one cell off the map. */
  long of(int left, int top, int right, int bottom) {
    return (long) (Math.max(left, 0) >> shift) << (3 * LANE)
        | (long) (Math.max(top, 0) >> shift) << (2 * LANE)
        | (long) (FARTHEST - (right >> shift)) << LANE
        | (FARTHEST - (bottom >> shift));
  }

  static boolean contains(long outer, long inner) {
    return (((inner | GUARDS) - outer) & GUARDS) == GUARDS;
  }

  static long around(long one, long other) {
    long guards = ((one | GUARDS) - other) & GUARDS;
    long otherIsNearer = guards - (guards >>> (LANE - 1));
    return (other & otherIsNearer) | (one & ~otherIsNearer);
  }
}
