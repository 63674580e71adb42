package dev.wend.problems.queens;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Queens in the first rows of a board, one in each. It shares its earlier rows with the placement
 * that it extends, so the states of a plan for n queens take memory linear in n.
 */
public final class Placement {
  /** No queens. */
  static final Placement EMPTY = new Placement(null, 0, 0, 0);

  private static final int MOST_WRITTEN = 100;
  private static final int WRITTEN_OF_MANY = 5;

  private final @Nullable Placement earlier;
  private final int column;
  private final int rows;
  private final int hash;

  private Placement(@Nullable Placement earlier, int column, int rows, int hash) {
    this.earlier = earlier;
    this.column = column;
    this.rows = rows;
    this.hash = hash;
  }

  /** The queens in the first {@code rows} of {@code columns}. */
  static Placement of(int[] columns, int rows) {
    Placement placement = EMPTY;
    for (int row = 0; row < rows; row++) {
      placement = placement.with(columns[row]);
    }
    return placement;
  }

  Placement with(int nextColumn) {
    return new Placement(this, nextColumn, rows + 1, hash * 0x9E3779B1 + nextColumn + 1);
  }

  /** How many rows have their queen. */
  public int rows() {
    return rows;
  }

  /** A new array of each queen's column, counted from 0. */
  public int[] columns() {
    return lastColumns(rows);
  }

  private int[] lastColumns(int count) {
    int[] columns = new int[count];
    Placement placement = this;
    for (int i = count - 1; i >= 0; i--) {
      columns[i] = placement.column;
      placement = Objects.requireNonNull(placement.earlier);
    }
    return columns;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Placement that
        && (this == that || (hash == that.hash && Arrays.equals(columns(), that.columns())));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** The columns, counted from 1; of more than 100, only the last few. */
  @Override
  public String toString() {
    if (rows == 0) {
      return "empty board";
    }
    boolean whole = rows <= MOST_WRITTEN;
    return Arrays.stream(lastColumns(whole ? rows : WRITTEN_OF_MANY))
        .mapToObj(each -> Integer.toString(each + 1))
        .collect(Collectors.joining(" ", whole ? "" : rows + " queens, ending ", ""));
  }
}
