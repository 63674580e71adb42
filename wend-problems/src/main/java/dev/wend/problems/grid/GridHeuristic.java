package dev.wend.problems.grid;

import java.util.Locale;

/** A distance that ignores walls. A problem multiplies it by the least cost of any open cell. */
public enum GridHeuristic {
  /** As the crow flies. Consistent. */
  STRAIGHT_LINE,

  /** Columns plus rows. Consistent with four directions; with diagonals it overestimates. */
  MANHATTAN,

  /** Diagonally as far as that helps, then straight. Consistent. */
  OCTILE;

  /** The one that is exact on an empty map. */
  public static GridHeuristic bestFor(Movement movement) {
    return movement == Movement.FOUR_WAY ? MANHATTAN : OCTILE;
  }

  double distance(int dx, int dy) {
    if (this == OCTILE) {
      return octile(dx, dy);
    }
    return this == MANHATTAN
        ? Math.abs(dx) + Math.abs(dy)
        : Math.sqrt((double) dx * dx + (double) dy * dy);
  }

  static double octile(int dx, int dy) {
    int across = Math.abs(dx);
    int down = Math.abs(dy);
    int straight = Math.abs(across - down);
    return straight + Step.DIAGONAL_LENGTH * ((across + down - straight) >> 1);
  }

  boolean isConsistentWith(Movement movement) {
    return this != MANHATTAN || movement == Movement.FOUR_WAY;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
