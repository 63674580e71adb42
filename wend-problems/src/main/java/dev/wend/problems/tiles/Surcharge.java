package dev.wend.problems.tiles;

/** The moves beyond the Manhattan distance that tiles need in order to get past each other. */
interface Surcharge {

  int of(short[] tiles);

  /** The change when the tile at {@code from} moves into the blank at {@code to}. */
  int change(short[] tiles, int from, int to);

  /** Whether such a move can lower the surcharge, wherever the other tiles are. */
  boolean mayFall(int tile, int from, int to);
}
