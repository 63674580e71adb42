package dev.wend.problems.tiles;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An arrangement of tiles, numbered from 1, with 0 for the blank. */
public final class Board {
  private final Shape shape;
  private final short[] tiles;
  private final int blank;

  /** Takes over {@code tiles}, which must be a permutation with 0 at {@code blank}. */
  Board(Shape shape, short[] tiles, int blank) {
    this.shape = shape;
    this.tiles = tiles;
    this.blank = blank;
  }

  /** The board with these tiles, row by row. */
  public static Board of(Shape shape, int... tiles) {
    if (tiles.length != shape.cells()) {
      throw new IllegalArgumentException(
          "a "
              + shape
              + " board has "
              + shape.cells()
              + " cells, but "
              + tiles.length
              + " are given");
    }
    short[] copy = new short[tiles.length];
    BitSet seen = new BitSet();
    int blank = 0;
    int misfit = -1;
    for (int cell = 0; cell < tiles.length; cell++) {
      int tile = tiles[cell];
      if (tile < 0 || tile >= tiles.length || seen.get(tile)) {
        misfit = cell;
      } else {
        seen.set(tile);
      }
      copy[cell] = (short) tile;
      blank = tile == 0 ? cell : blank;
    }
    if (misfit >= 0) {
      int tile = tiles[misfit];
      throw new IllegalArgumentException(
          name(tile)
              + (tile >= 0 && tile < tiles.length
                  ? " appears twice"
                  : " does not belong on a " + shape + " board")
              + ", and "
              + name(seen.nextClearBit(0))
              + " is missing");
    }
    return new Board(shape, copy, blank);
  }

  private static String name(int tile) {
    return tile == 0 ? "the blank (_ or 0)" : "tile " + tile;
  }

  /**
   * Reads {@code 2 8 3 1 6 4 7 _ 5}, {@code 283 164 7_5} or {@code 1,2,3/4,5,0}. The board is
   * square unless its rows are marked.
   */
  public static Board parse(String text) {
    return BoardText.parse(text, null);
  }

  /** As {@link #parse(String)}, for a board of a known shape. */
  public static Board parse(String text, Shape shape) {
    return BoardText.parse(text, shape);
  }

  /** The tiles in order, then the blank. */
  public static Board blankLast(Shape shape) {
    return inOrder(shape, 1);
  }

  /** The blank, then the tiles in order. */
  public static Board blankFirst(Shape shape) {
    return inOrder(shape, 0);
  }

  private static Board inOrder(Shape shape, int firstTile) {
    int[] tiles = new int[shape.cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = (cell + firstTile) % tiles.length;
    }
    return of(shape, tiles);
  }

  /** The tiles clockwise from the top left corner inwards, then the blank. */
  public static Board spiral(Shape shape) {
    Slide[] clockwise = {Slide.RIGHT, Slide.DOWN, Slide.LEFT, Slide.UP};
    int[] tiles = new int[shape.cells()];
    int cell = 0;
    int turns = 0;
    for (int tile = 1; tile < tiles.length; tile++) {
      tiles[cell] = tile;
      while (!clockwise[turns % 4].fits(shape, cell)
          || tiles[clockwise[turns % 4].from(shape, cell)] != 0) {
        turns++;
      }
      cell = clockwise[turns % 4].from(shape, cell);
    }
    return of(shape, tiles);
  }

  /** The rectangle. */
  public Shape shape() {
    return shape;
  }

  /** The tile in a cell, counting row by row from 0; 0 for the blank. */
  public int tile(int cell) {
    return tiles[cell];
  }

  /** The cell of the blank. */
  public int blank() {
    return blank;
  }

  /** Whether the blank can move that way. */
  public boolean allows(Slide slide) {
    return slide.fits(shape, blank);
  }

  /** The board after a slide that it {@linkplain #allows allows}. */
  public Board after(Slide slide) {
    if (!allows(slide)) {
      throw new IllegalArgumentException("the blank cannot move " + slide + " on " + this);
    }
    int target = slide.from(shape, blank);
    short[] moved = tiles.clone();
    moved[blank] = moved[target];
    moved[target] = 0;
    return new Board(shape, moved, target);
  }

  /** The board after slides that it allows in turn. */
  Board after(List<Slide> slides) {
    short[] moved = tiles.clone();
    int hole = blank;
    for (Slide slide : slides) {
      int target = slide.from(shape, hole);
      moved[hole] = moved[target];
      hole = target;
    }
    moved[hole] = 0;
    return new Board(shape, moved, hole);
  }

  /** The tiles, which the caller must not change. */
  short[] tiles() {
    return tiles;
  }

  /** The cell of each tile. */
  int[] cellsOfTiles() {
    int[] cells = new int[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      cells[tiles[cell]] = cell;
    }
    return cells;
  }

  /** The board in a frame, one row a line. */
  public String draw() {
    return BoardText.draw(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && blank == board.blank
        && Arrays.equals(tiles, board.tiles)
        && shape.sameAs(board.shape);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(tiles);
  }

  /** The tiles on one line, as {@link #parse} reads them. */
  @Override
  public String toString() {
    return BoardText.line(this);
  }
}
