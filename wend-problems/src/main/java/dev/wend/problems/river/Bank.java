package dev.wend.problems.river;

/** A side of the river. Everyone is to cross from left to right. */
public enum Bank {
  LEFT,
  RIGHT;

  /** The other side. */
  public Bank opposite() {
    return this == LEFT ? RIGHT : LEFT;
  }

  /** "over" for a crossing to this bank if it is the right one, and "back" otherwise. */
  public String heading() {
    return this == RIGHT ? "over" : "back";
  }
}
