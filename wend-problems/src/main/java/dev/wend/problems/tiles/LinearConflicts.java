package dev.wend.problems.tiles;

/**
 * Two moves for each tile that must step out of its goal row or column, because the tiles that
 * belong there are out of order.
 */
final class LinearConflicts implements Surcharge {
  private final Shape shape;
  private final Lines rows;
  private final Lines columns;

  LinearConflicts(Board goal) {
    shape = goal.shape();
    rows = new Lines(goal, shape.rows(), shape.columns(), shape.columns(), 1);
    columns = new Lines(goal, shape.columns(), shape.rows(), 1, shape.columns());
  }

  @Override
  public int of(short[] tiles) {
    return rows.total(tiles) + columns.total(tiles);
  }

  @Override
  public int change(short[] tiles, int from, int to) {
    return (rows.lineOf(from) != rows.lineOf(to) ? rows : columns).change(tiles, from, to);
  }

  @Override
  public boolean mayFall(int tile, int from, int to) {
    return rows.leaves(tile, from, to) || columns.leaves(tile, from, to);
  }

  @Override
  public Tracker track(short[] start) {
    return rows.isTabled() && columns.isTabled()
        ? new KeyTracker(start)
        : Surcharge.super.track(start);
  }

  /** Keeps the key of every line, so that a move takes a few look-ups and no branch. */
  private final class KeyTracker implements Tracker {
    private static final int KEY_BITS = 16;

    private final int cells = shape.cells();

    /** A tile's part of its row's key in the high half and of its column's in the low, by cell. */
    private final int[] parts = new int[cells * cells];

    /** Rows, then columns. */
    private final int[] keys = new int[shape.rows() + shape.columns()];

    private final int[] homeRow = new int[cells];
    private final int[] homeColumn = new int[cells];

    /** One bit for each row that has a conflict, then one for each column. */
    private int conflicted;

    KeyTracker(short[] tiles) {
      for (int tile = 1; tile < cells; tile++) {
        homeRow[tile] = rows.homeOf(tile);
        homeColumn[tile] = shape.rows() + columns.homeOf(tile);
        for (int cell = 0; cell < cells; cell++) {
          parts[tile * cells + cell] = rows.part(tile, cell) << KEY_BITS | columns.part(tile, cell);
        }
      }
      for (int cell = 0; cell < cells; cell++) {
        toggle(tiles[cell], parts[tiles[cell] * cells + cell]);
      }
    }

    @Override
    public int move(int tile, int from, int to) {
      return toggle(tile, parts[tile * cells + from] ^ parts[tile * cells + to]);
    }

    private int toggle(int tile, int part) {
      return toggleIn(homeRow[tile], part >>> KEY_BITS) + toggleIn(homeColumn[tile], (char) part);
    }

    private int toggleIn(int line, int part) {
      int before = keys[line];
      keys[line] = before ^ part;
      int surcharge = Lines.surchargeOf(before ^ part);
      conflicted = (conflicted & ~(1 << line)) | (-surcharge >>> 31) << line;
      return surcharge - Lines.surchargeOf(before);
    }

    @Override
    public int slidesThatMayLower(int blank) {
      int aroundRow = (conflicted << 1) >>> rows.lineOf(blank);
      int aroundColumn = (conflicted << 1) >>> (shape.rows() + columns.lineOf(blank));
      return (aroundRow & 1)
          | ((aroundRow >>> 1) & 2)
          | ((aroundColumn & 1) << 2)
          | ((aroundColumn & 4) << 1);
    }
  }
}
