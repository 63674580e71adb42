package dev.wend.problems.grid;

/** Which steps may be taken. */
public enum Movement {
  /** Up, down, left and right. */
  FOUR_WAY,

  /** Diagonals too, when both cells that they pass between are open. */
  EIGHT_WAY,

  /** Diagonals too, whatever they pass between. */
  CUTTING_CORNERS
}
