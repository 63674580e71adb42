package dev.wend.problems.tiles;

import java.util.Arrays;

/**
 * Two moves for each tile that must step out of its goal row or column, because the tiles that
 * belong there are out of order. The fewest such tiles are those outside a longest ordered run.
 */
final class LinearConflicts implements Surcharge {
  private final Lines rows;
  private final Lines columns;

  LinearConflicts(Board goal) {
    Shape shape = goal.shape();
    rows = new Lines(goal, shape.rows(), shape.columns(), shape.columns(), 1);
    columns = new Lines(goal, shape.columns(), shape.rows(), 1, shape.columns());
  }

  @Override
  public int of(short[] tiles) {
    return rows.total(tiles) + columns.total(tiles);
  }

  @Override
  public int change(short[] tiles, int from, int to) {
    return (rows.lineOfCell[from] != rows.lineOfCell[to] ? rows : columns).change(tiles, from, to);
  }

  @Override
  public boolean mayFall(int tile, int from, int to) {
    return rows.leaves(tile, from, to) || columns.leaves(tile, from, to);
  }

  /** All the rows, or all the columns. */
  private static final class Lines {
    /** Up to this length, every content of a line has its surcharge in a table. */
    private static final int LONGEST_TABLED = 5;

    private static final int DIGIT_BITS = 3;

    final int[] lineOfCell;
    private final int count;
    private final int length;
    private final int lineStep;
    private final int cellStep;
    private final int[] placeOfCell;

    /** The line that each tile belongs in; none for the blank. */
    private final int[] homeLine;

    /** At {@code line * cells + tile}: the tile's place in the line from 1, or 0 for a stranger. */
    private final int[] digits;

    /** Filled in as contents turn up, as the surcharge plus 1. Racing threads write the same. */
    private final byte[] table;

    Lines(Board goal, int count, int length, int lineStep, int cellStep) {
      int cells = count * length;
      this.count = count;
      this.length = length;
      this.lineStep = lineStep;
      this.cellStep = cellStep;
      this.lineOfCell = new int[cells];
      this.placeOfCell = new int[cells];
      this.homeLine = new int[cells];
      this.digits = new int[count * cells];
      this.table = new byte[length <= LONGEST_TABLED ? 1 << (DIGIT_BITS * length) : 0];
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

    int total(short[] tiles) {
      int total = 0;
      for (int line = 0; line < count; line++) {
        total += table.length > 0 ? lookUp(key(tiles, line)) : surcharge(content(tiles, line));
      }
      return total;
    }

    boolean leaves(int tile, int from, int to) {
      return lineOfCell[from] == homeLine[tile] && lineOfCell[to] != homeLine[tile];
    }

    /** For a move across the lines, which matters only to the tile's own. */
    int change(short[] tiles, int from, int to) {
      int tile = tiles[from];
      int line = homeLine[tile];
      if (line != lineOfCell[from] && line != lineOfCell[to]) {
        return 0;
      }
      int digit = digits[line * homeLine.length + tile];
      if (table.length > 0) {
        int key = key(tiles, line);
        return lookUp(key ^ (digit << (DIGIT_BITS * placeOfCell[from]))) - lookUp(key);
      }
      int[] before = content(tiles, line);
      int[] after = before.clone();
      after[placeOfCell[from]] ^= digit;
      return surcharge(after) - surcharge(before);
    }

    private int digit(short[] tiles, int line, int place) {
      return digits[line * homeLine.length + tiles[line * lineStep + place * cellStep]];
    }

    private int key(short[] tiles, int line) {
      int key = 0;
      for (int place = 0; place < length; place++) {
        key |= digit(tiles, line, place) << (DIGIT_BITS * place);
      }
      return key;
    }

    private int lookUp(int key) {
      int entry = table[key];
      return entry != 0 ? entry - 1 : fillIn(key);
    }

    private int fillIn(int key) {
      int[] content = new int[length];
      for (int place = 0; place < length; place++) {
        content[place] = (key >>> (DIGIT_BITS * place)) & ((1 << DIGIT_BITS) - 1);
      }
      int surcharge = surcharge(content);
      table[key] = (byte) (surcharge + 1);
      return surcharge;
    }

    private int[] content(short[] tiles, int line) {
      int[] content = new int[length];
      for (int place = 0; place < length; place++) {
        content[place] = digit(tiles, line, place);
      }
      return content;
    }

    /** Patience sorting, with the piles written over the part of {@code content} already read. */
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
}
