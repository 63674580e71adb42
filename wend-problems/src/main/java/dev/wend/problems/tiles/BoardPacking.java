package dev.wend.problems.tiles;

import dev.wend.form.Packing;

/** Each cell's tile in a few bits; a board of up to 16 cells takes one word. */
final class BoardPacking implements Packing<Board> {
  private static final long LOW_BIT_OF_NIBBLES = 0x1111111111111111L;

  private final Shape shape;
  private final int bits;
  private final int cellsPerWord;

  BoardPacking(Shape shape) {
    this.shape = shape;
    this.bits = Math.max(4, Integer.SIZE - Integer.numberOfLeadingZeros(shape.cells() - 1));
    this.cellsPerWord = Long.SIZE / bits;
  }

  @Override
  public int words() {
    return (shape.cells() + cellsPerWord - 1) / cellsPerWord;
  }

  @Override
  public void pack(Board board, long[] words) {
    for (int cell = 0; cell < shape.cells(); cell++) {
      toggle(words, cell, board.tile(cell));
    }
  }

  @Override
  public Board unpack(long[] words) {
    short[] tiles = new short[shape.cells()];
    return new Board(shape, tiles, unpack(words, tiles));
  }

  /** Fills in the tiles and returns the cell of the blank. */
  int unpack(long[] words, short[] tiles) {
    int blank = 0;
    int cell = 0;
    for (long word : words) {
      long rest = word;
      for (int end = Math.min(cell + cellsPerWord, tiles.length); cell < end; cell++) {
        tiles[cell] = (short) (rest & ((1 << bits) - 1));
        blank = tiles[cell] == 0 ? cell : blank;
        rest >>>= bits;
      }
    }
    return blank;
  }

  /** Moves a tile between two cells, one of which is the blank's. */
  void swap(long[] words, int tile, int from, int to) {
    toggle(words, from, tile);
    toggle(words, to, tile);
  }

  /** Puts a tile into an empty cell, or takes it out again. */
  private void toggle(long[] words, int cell, int tile) {
    // Most boards fit the first word, and a division takes longer than all the rest.
    int word = cell < cellsPerWord ? 0 : cell / cellsPerWord;
    words[word] ^= (long) tile << ((cell - word * cellsPerWord) * bits);
  }

  /** The cell of the blank on a board in one word: its lowest zero nibble. */
  static int blankIn(long word) {
    return Long.numberOfTrailingZeros(
            (word - LOW_BIT_OF_NIBBLES) & ~word & (LOW_BIT_OF_NIBBLES << 3))
        >>> 2;
  }

  static int tileIn(long word, int cell) {
    return (int) (word >>> (4 * cell)) & 0xF;
  }

  /** A board in one word, after a tile has moved between two cells. */
  static long moved(long word, int tile, int from, int to) {
    return word ^ ((long) tile << (4 * from)) ^ ((long) tile << (4 * to));
  }
}
