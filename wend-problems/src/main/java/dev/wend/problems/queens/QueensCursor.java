package dev.wend.problems.queens;

import dev.wend.form.Cursor;

/** Up to 64 queens, with the attacked squares of each row as bits. A move is a column. */
final class QueensCursor implements Cursor<Placement, QueenMove> {
  private final int size;
  private final boolean informed;
  private final int[] columns = new int[Long.SIZE];

  /** For each row, the squares that the queens above attack along each diagonal. */
  private final long[] rightwards = new long[Long.SIZE + 1];

  private final long[] leftwards = new long[Long.SIZE + 1];
  private long freeColumns;
  private int row;

  QueensCursor(int size, Placement placement, boolean informed) {
    this.size = size;
    this.informed = informed;
    this.freeColumns = -1L >>> (Long.SIZE - size);
    for (int column : placement.columns()) {
      apply(column);
    }
  }

  @Override
  public long moves() {
    return freeColumns & ~(rightwards[row] | leftwards[row]);
  }

  @Override
  public void apply(int column) {
    long square = 1L << column;
    columns[row] = column;
    rightwards[row + 1] = (rightwards[row] | square) << 1;
    leftwards[row + 1] = (leftwards[row] | square) >>> 1;
    freeColumns ^= square;
    row++;
  }

  @Override
  public void undo(int column) {
    freeColumns ^= 1L << column;
    row--;
  }

  @Override
  public boolean isGoal() {
    return row == size;
  }

  @Override
  public Placement state() {
    return Placement.of(columns, row);
  }

  @Override
  public QueenMove action(int column) {
    return new QueenMove.Place(row, column);
  }

  @Override
  public double estimate() {
    if (!informed) {
      return 0;
    }
    return hasRoom(row, freeColumns, rightwards[row], leftwards[row]) == 0
        ? Double.POSITIVE_INFINITY
        : size - row;
  }

  @Override
  public long movesBelow(long moves, double limit) {
    long kept = informed ? 0 : moves;
    for (long rest = moves ^ kept; rest != 0; rest &= rest - 1) {
      long square = rest & -rest;
      kept |=
          square
              & hasRoom(
                  row + 1,
                  freeColumns ^ square,
                  (rightwards[row] | square) << 1,
                  (leftwards[row] | square) >>> 1);
    }
    return kept;
  }

  /** All ones if each row in sight from {@code first} on has a safe square, or else 0. */
  private long hasRoom(int first, long free, long right, long left) {
    long room = -1;
    for (int ahead = 0; ahead < Queens.ROWS_IN_SIGHT; ahead++) {
      long safe = free & ~((right << ahead) | (left >>> ahead));
      // The sign bit says that there is a safe square, or no such row: a branch would mispredict.
      room &= safe | -safe | (size - 1L - first - ahead);
    }
    return room >> (Long.SIZE - 1);
  }
}
