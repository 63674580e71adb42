package dev.wend.problems.tiles;

import org.jspecify.annotations.Nullable;

/**
 * A board that slides in place.
 *
 * <p>Each cell holds an <em>entry</em> for its tile in that cell. From the low bits up, it has for
 * each slide of the blank onto the cell: whether that lowers the tile's price, whether it may lower
 * the surcharge, and the change in price plus 1; then the tile. So a move takes one look-up, and
 * four loads tell which moves are worth making.
 */
final class TileCursor extends SlidingCursor {
  private static final int ANY = 0xF;
  private static final int SURCHARGE_SHIFT = 4;
  private static final int CHANGE_SHIFT = 8;
  private static final int TILE_SHIFT = 16;

  private final Shape shape;
  private final int columns;
  private final int[] slides;

  private final int[] entries;
  private final Surcharge.@Nullable Tracker surcharge;
  private final int cells;
  private final int weight;
  private final int leastRise;

  /** Has a spare row above and below, so that every cell has four neighbours to read. */
  private final int[] board;

  /** The low bits of the entries around the blank, or more of them. */
  private int around = ANY;

  private int blank;
  private int total;

  TileCursor(Board start, TileEstimate estimate) {
    super(start.shape(), 1);
    shape = start.shape();
    columns = shape.columns();
    cells = shape.cells();
    slides = Slide.fitting(shape);
    entries = estimate.cursorEntries(() -> entries(estimate));
    short[] tiles = start.tiles();
    Surcharge untracked = estimate.surcharge();
    surcharge = untracked == null ? null : untracked.track(tiles);
    weight = estimate.weight();
    leastRise = estimate.leastRise();

    blank = start.blank();
    total = estimate.total(tiles);
    board = new int[tiles.length + 2 * columns];
    for (int cell = 0; cell < tiles.length; cell++) {
      board[columns + cell] = entries[tiles[cell] * tiles.length + cell];
    }
  }

  private int[] entries(TileEstimate estimate) {
    int[] table = new int[cells * cells];
    for (int tile = 1; tile < cells; tile++) {
      for (int cell = 0; cell < cells; cell++) {
        int entry = tile << TILE_SHIFT;
        for (int rest = slides[cell]; rest != 0; rest &= rest - 1) {
          int tileMove = Integer.numberOfTrailingZeros(rest);
          int target = cell + step(tileMove);
          int change = estimate.price(tile, target) - estimate.price(tile, cell);
          entry |= (change + 1) << (CHANGE_SHIFT + 2 * opposite(tileMove));
          entry |= (change < 0 ? 1 : 0) << opposite(tileMove);
          entry |=
              (estimate.surchargeMayFall(tile, cell, target) ? 1 : 0)
                  << (SURCHARGE_SHIFT + opposite(tileMove));
        }
        table[tile * cells + cell] = entry;
      }
    }
    return table;
  }

  @Override
  public long moves() {
    return slides[blank];
  }

  @Override
  public long movesBelow(long moves, double limit) {
    int mayLower = around;
    if (surcharge != null) {
      mayLower |= (mayLower >>> SURCHARGE_SHIFT) & surcharge.slidesThatMayLower(blank);
    }
    return narrowed(moves, mayLower, weight * total + leastRise, limit);
  }

  @Override
  public void apply(int move) {
    // Read first, so as not to wait for the slide. The cell that it fills is taken to be of use.
    int at = columns + blank + step(move);
    around =
        (board[at - columns] & 0x11)
            | (board[at + columns] & 0x22)
            | (board[at - 1] & 0x44)
            | (board[at + 1] & 0x88)
            | 1 << opposite(move);
    slide(move);
  }

  @Override
  public void undo(int move) {
    around = ANY;
    slide(opposite(move));
  }

  private void slide(int move) {
    int to = blank;
    int from = to + step(move);
    int entry = board[columns + from];
    int tile = entry >>> TILE_SHIFT;
    board[columns + to] = entries[tile * cells + to];
    total += ((entry >>> (CHANGE_SHIFT + 2 * move)) & 3) - 1;
    blank = from;
    if (surcharge != null) {
      total += surcharge.move(tile, from, to);
    }
  }

  @Override
  public boolean isGoal() {
    return total == 0;
  }

  @Override
  public double estimate() {
    return weight * total;
  }

  @Override
  public Board state() {
    short[] copy = new short[cells];
    for (int cell = 0; cell < copy.length; cell++) {
      copy[cell] = (short) (cell == blank ? 0 : board[columns + cell] >>> TILE_SHIFT);
    }
    return new Board(shape, copy, blank);
  }
}
