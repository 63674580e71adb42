package dev.wend;

/** Which end a search starts from. */
public enum Direction {
  /** From the start towards a goal. */
  FORWARD,
  /** From the goals towards the start; it needs {@link Problem#reversal}. */
  BACKWARD
}
