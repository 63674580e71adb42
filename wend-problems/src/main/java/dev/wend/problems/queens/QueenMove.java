package dev.wend.problems.queens;

/** A move of the n queens. Rows and columns count from 0 in the fields, and from 1 in the names. */
public sealed interface QueenMove {

  /** Puts a queen in the first empty row. Every plan consists of these. */
  record Place(int row, int column) implements QueenMove {
    @Override
    public String toString() {
      return "queen to row " + (row + 1) + ", column " + (column + 1);
    }
  }

  /** Has two queens exchange columns. Only a listener to a local search sees these. */
  record Swap(int row, int otherRow) implements QueenMove {
    @Override
    public String toString() {
      return "swap rows " + (row + 1) + " and " + (otherRow + 1);
    }
  }
}
