package dev.wend.problems.tiles;

/** The moves beyond the Manhattan distance that tiles need in order to get past each other. */
interface Surcharge {

  /** Follows one board as it slides. */
  interface Tracker {
    /** Makes a move, and returns the change in the surcharge. */
    int move(int tile, int from, int to);

    /** One bit for each slide of the blank that might lower the surcharge now. */
    default int slidesThatMayLower(int blank) {
      return -1;
    }
  }

  int of(short[] tiles);

  /** The change when the tile at {@code from} moves into the blank at {@code to}. */
  int change(short[] tiles, int from, int to);

  /** Whether such a move can lower the surcharge, wherever the other tiles are. */
  boolean mayFall(int tile, int from, int to);

  default Tracker track(short[] start) {
    short[] tiles = start.clone();
    return (tile, from, to) -> {
      int change = change(tiles, from, to);
      tiles[to] = (short) tile;
      tiles[from] = 0;
      return change;
    };
  }
}
