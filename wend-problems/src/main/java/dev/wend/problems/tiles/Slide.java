package dev.wend.problems.tiles;

import java.util.Locale;

/** Where the blank moves. */
public enum Slide {
  UP,
  DOWN,
  LEFT,
  RIGHT;

  private static final Slide[] ALL = values();

  static Slide of(int move) {
    return ALL[move];
  }

  /** The slide that undoes this one. */
  public Slide opposite() {
    return switch (this) {
      case UP -> DOWN;
      case DOWN -> UP;
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
