package dev.wend.problems.tiles;

import java.util.Locale;

/** The estimates for sliding tiles. All are consistent, and each dominates those before it. */
public enum TileHeuristic {
  /** Always 0. */
  ZERO,
  /** The number of tiles out of place. */
  MISPLACED,
  /** The sum of each tile's distance from its place. */
  MANHATTAN,
  /** Manhattan, plus 2 for each adjacent pair of tiles in each other's places. */
  REVERSALS,
  /** Manhattan, plus 2 for each tile that must leave its row or column to let others pass. */
  LINEAR_CONFLICT;

  /** The name in lower case, with a hyphen. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
