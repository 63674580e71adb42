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
    return informed ? size - row : 0;
  }
}
