package dev.wend.problems.tiles;

/** Two moves for each adjacent pair of tiles in each other's places. */
final class Reversals implements Surcharge {
  private final Shape shape;
  private final int[] home;

  Reversals(Board goal) {
    shape = goal.shape();
    home = goal.cellsOfTiles();
  }

  @Override
  public int of(short[] tiles) {
    int swapped = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      swapped += swapped(tiles, tiles[cell], cell);
    }
    return swapped;
  }

  @Override
  public int change(short[] tiles, int from, int to) {
    return 2 * (swapped(tiles, tiles[from], to) - swapped(tiles, tiles[from], from));
  }

  /** 1 if {@code tile}, standing on {@code cell}, is half of such a pair. */
  private int swapped(short[] tiles, int tile, int cell) {
    int other = tiles[home[tile]];
    return home[other] == cell && tile != 0 && other != 0 && isNextToHome(tile, cell) ? 1 : 0;
  }

  @Override
  public boolean mayFall(int tile, int from, int to) {
    return isNextToHome(tile, from);
  }

  private boolean isNextToHome(int tile, int cell) {
    return shape.distance(cell, home[tile]) == 1;
  }
}
