package dev.wend.problems.tiles;

import dev.wend.form.Cursor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A board that slides in place.
 *
 * <p>Each cell holds an <em>entry</em> for its tile in that cell: which slides of the blank onto
 * the cell may lower the estimate, how each changes the tile's price, and where the tile's entries
 * begin in the table. So a move takes one look-up, and four loads tell which moves are worth
 * making.
 */
final class TileCursor implements Cursor<Board, Slide> {
  /** Two bits for each slide: the change in the tile's price, plus 1. */
  private static final int CHANGE_SHIFT = 4;

  private static final int TILE_SHIFT = 12;

  private final Shape shape;
  private final int columns;
  private final int[] slides;

  /** What each slide adds to the blank's cell, 16 bits each: a shift is quicker than a load. */
  private final long steps;

  private final int[] entries;
  private final @Nullable Surcharge surcharge;
  private final int weight;
  private final int leastRise;

  /** Has a spare row above and below, so that every cell has four neighbours to read. */
  private final int[] board;

  /** Kept up to date only for a surcharge. */
  private final short[] tiles;

  /** Spares working out a surcharge again on the way back. */
  private int[] earlierTotals = new int[256];

  private int depth;
  private int blank;
  private int total;

  TileCursor(Board start, TileEstimate estimate) {
    shape = start.shape();
    columns = shape.columns();
    slides = Slide.fitting(shape);
    long packedSteps = 0;
    for (int step : Slide.steps(shape)) {
      packedSteps = packedSteps << Short.SIZE | (step & 0xFFFF);
    }
    steps = packedSteps;
    entries = entries(estimate);
    surcharge = estimate.surcharge();
    weight = estimate.weight();
    leastRise = estimate.leastRise();
    tiles = start.tiles().clone();
    blank = start.blank();
    total = estimate.total(tiles);
    board = new int[tiles.length + 2 * columns];
    for (int cell = 0; cell < tiles.length; cell++) {
      board[columns + cell] = entries[tiles[cell] * tiles.length + cell];
    }
  }

  private int[] entries(TileEstimate estimate) {
    int cells = shape.cells();
    int[] table = new int[cells * cells];
    for (int tile = 1; tile < cells; tile++) {
      for (int cell = 0; cell < cells; cell++) {
        int entry = (tile * cells) << TILE_SHIFT;
        for (int rest = slides[cell]; rest != 0; rest &= rest - 1) {
          int tileMove = Integer.numberOfTrailingZeros(rest);
          int target = cell + step(tileMove);
          int change = estimate.price(tile, target) - estimate.price(tile, cell);
          entry |= (change + 1) << (CHANGE_SHIFT + 2 * opposite(tileMove));
          entry |= estimate.mayLower(tile, cell, target) ? 1 << opposite(tileMove) : 0;
        }
        table[tile * cells + cell] = entry;
      }
    }
    return table;
  }

  private int step(int move) {
    return (int) ((steps << (Short.SIZE * move)) >> (Long.SIZE - Short.SIZE));
  }

  private static int opposite(int move) {
    return move ^ 1;
  }

  @Override
  public long moves() {
    return slides[blank];
  }

  @Override
  public long movesBack(int move) {
    return 1L << opposite(move);
  }

  @Override
  public long movesBelow(long moves, double limit) {
    int at = columns + blank;
    int mayLower =
        (board[at - columns] & 1)
            | (board[at + columns] & 2)
            | (board[at - 1] & 4)
            | (board[at + 1] & 8);
    // All ones if even the other moves can be below the limit; a branch here would often
    // mispredict.
    int others = (weight * total + leastRise - (int) Math.ceil(limit)) >> 31;
    return moves & (mayLower | others);
  }

  @Override
  public void apply(int move) {
    if (surcharge != null) {
      remember(total);
      total += surcharge.change(tiles, blank + step(move), blank);
    }
    slide(move);
  }

  @Override
  public void undo(int move) {
    slide(opposite(move));
    if (surcharge != null) {
      total = earlierTotals[--depth];
    }
  }

  private void slide(int move) {
    int to = blank;
    int from = to + step(move);
    int entry = board[columns + from];
    board[columns + to] = entries[(entry >>> TILE_SHIFT) + to];
    total += ((entry >>> (CHANGE_SHIFT + 2 * move)) & 3) - 1;
    blank = from;
    if (surcharge != null) {
      tiles[to] = tiles[from];
      tiles[from] = 0;
    }
  }

  private void remember(int earlierTotal) {
    if (depth == earlierTotals.length) {
      earlierTotals = Arrays.copyOf(earlierTotals, 2 * depth);
    }
    earlierTotals[depth++] = earlierTotal;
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
    short[] copy = new short[tiles.length];
    for (int cell = 0; cell < copy.length; cell++) {
      copy[cell] =
          (short) (cell == blank ? 0 : (board[columns + cell] >>> TILE_SHIFT) / copy.length);
    }
    return new Board(shape, copy, blank);
  }

  @Override
  public Slide action(int move) {
    return Slide.of(move);
  }
}
