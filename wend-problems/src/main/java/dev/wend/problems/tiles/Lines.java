package dev.wend.problems.tiles;

import java.util.Arrays;

/**
 * All the rows of a board, or all its columns, and the conflicts within them. A line's
 * <em>content</em> has a digit for each cell: the place from 1 where its tile belongs in the line,
 * or 0 for a tile that belongs elsewhere. A short line's digits make a <em>key</em>.
 */
final class Lines {
  private static final int LONGEST_TABLED = 5;
  private static final int DIGIT_BITS = 3;

  /** Each key's surcharge, filled in for every length in use. */
  private static final byte[] TABLE = new byte[1 << (DIGIT_BITS * LONGEST_TABLED)];

  private static int longestFilled;

  private final int count;
  private final int length;
  private final int lineStep;
  private final int cellStep;
  private final int[] lineOfCell;
  private final int[] placeOfCell;

  /** The line that each tile belongs in; none for the blank. */
  private final int[] homeLine;

  /** Each tile's digit in line {@code n} is at {@code n * cells + tile}. */
  private final int[] digits;

  Lines(Board goal, int count, int length, int lineStep, int cellStep) {
    int cells = count * length;
    if (length <= LONGEST_TABLED) {
      tabulate(length);
    }
    this.count = count;
    this.length = length;
    this.lineStep = lineStep;
    this.cellStep = cellStep;
    this.lineOfCell = new int[cells];
    this.placeOfCell = new int[cells];
    this.homeLine = new int[cells];
    this.digits = new int[count * cells];
    for (int line = 0; line < count; line++) {
      for (int place = 0; place < length; place++) {
        int cell = line * lineStep + place * cellStep;
        int tile = goal.tile(cell);
        lineOfCell[cell] = line;
        placeOfCell[cell] = place;
        homeLine[tile] = tile == 0 ? -1 : line;
        digits[line * cells + tile] = tile == 0 ? 0 : place + 1;
      }
    }
  }

  boolean isTabled() {
    return length <= LONGEST_TABLED;
  }

  int lineOf(int cell) {
    return lineOfCell[cell];
  }

  int homeOf(int tile) {
    return homeLine[tile];
  }

  /** What a tile in a cell adds to the key of the cell's line. */
  int part(int tile, int cell) {
    return digit(tile, lineOfCell[cell]) << (DIGIT_BITS * placeOfCell[cell]);
  }

  boolean leaves(int tile, int from, int to) {
    return lineOfCell[from] == homeLine[tile] && lineOfCell[to] != homeLine[tile];
  }

  int total(short[] tiles) {
    int total = 0;
    for (int line = 0; line < count; line++) {
      total += isTabled() ? surchargeOf(key(tiles, line)) : surcharge(content(tiles, line));
    }
    return total;
  }

  /** For a move across the lines, which matters only to the tile's own. */
  int change(short[] tiles, int from, int to) {
    int tile = tiles[from];
    int line = homeLine[tile];
    if (line != lineOfCell[from] && line != lineOfCell[to]) {
      return 0;
    }
    if (isTabled()) {
      int key = key(tiles, line);
      return surchargeOf(key ^ part(tile, from) ^ part(tile, to)) - surchargeOf(key);
    }
    int[] before = content(tiles, line);
    int[] after = before.clone();
    after[placeOfCell[from]] ^= digit(tile, line);
    return surcharge(after) - surcharge(before);
  }

  private int digit(int tile, int line) {
    return digits[line * homeLine.length + tile];
  }

  private int key(short[] tiles, int line) {
    int key = 0;
    for (int place = 0; place < length; place++) {
      key |= digit(tiles[line * lineStep + place * cellStep], line) << (DIGIT_BITS * place);
    }
    return key;
  }

  private int[] content(short[] tiles, int line) {
    int[] content = new int[length];
    for (int place = 0; place < length; place++) {
      content[place] = digit(tiles[line * lineStep + place * cellStep], line);
    }
    return content;
  }

  static int surchargeOf(int key) {
    return TABLE[key & (TABLE.length - 1)];
  }

  private static synchronized void tabulate(int length) {
    if (length > longestFilled) {
      fillIn(new int[length], 0, 0, 0);
      longestFilled = length;
    }
  }

  /** Tries each digit not yet {@code used}, and 0, at {@code place}. */
  private static void fillIn(int[] content, int place, int key, int used) {
    if (place == content.length) {
      TABLE[key] = (byte) surcharge(content.clone());
      return;
    }
    for (int digit = 0; digit <= content.length; digit++) {
      if (digit == 0 || (used & (1 << digit)) == 0) {
        content[place] = digit;
        fillIn(content, place + 1, key | digit << (DIGIT_BITS * place), used | 1 << digit);
      }
    }
  }

  /**
   * Two for each member outside a longest ordered run, found by patience sorting. The piles are
   * written over the part of {@code content} already read.
   */
  private static int surcharge(int[] content) {
    int members = 0;
    int piles = 0;
    for (int digit : content) {
      if (digit != 0) {
        int pile = -Arrays.binarySearch(content, 0, piles, digit) - 1;
        content[pile] = digit;
        piles = Math.max(piles, pile + 1);
        members++;
      }
    }
    return 2 * (members - piles);
  }
}
