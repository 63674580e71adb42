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

  /** Whether a blank at {@code cell} stays on the board. */
  boolean fits(Shape shape, int cell) {
    return switch (this) {
      case UP -> cell >= shape.columns();
      case DOWN -> cell < shape.cells() - shape.columns();
      case LEFT -> shape.column(cell) > 0;
      case RIGHT -> shape.column(cell) < shape.columns() - 1;
    };
  }

  /** Where a blank at {@code cell} ends up. */
  int from(Shape shape, int cell) {
    return cell
        + switch (this) {
          case UP -> -shape.columns();
          case DOWN -> shape.columns();
          case LEFT -> -1;
          case RIGHT -> 1;
        };
  }

  /** The slides that fit from each cell, as one bit for each in their order. */
  static int[] fitting(Shape shape) {
    int[] slides = new int[shape.cells()];
    for (int cell = 0; cell < slides.length; cell++) {
      for (int move = 0; move < ALL.length; move++) {
        slides[cell] |= ALL[move].fits(shape, cell) ? 1 << move : 0;
      }
    }
    return slides;
  }

  /** What each slide adds to the blank's cell. */
  static int[] steps(Shape shape) {
    int[] steps = new int[ALL.length];
    for (int move = 0; move < ALL.length; move++) {
      steps[move] = ALL[move].from(shape, 0);
    }
    return steps;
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
