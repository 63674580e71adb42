package dev.wend.problems.grid;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A move to a neighbouring cell, in the order in which they are tried. */
public enum Step {
  UP(0, -1),
  DOWN(0, 1),
  LEFT(-1, 0),
  RIGHT(1, 0),
  UP_LEFT(-1, -1),
  UP_RIGHT(1, -1),
  DOWN_LEFT(-1, 1),
  DOWN_RIGHT(1, 1);

  static final List<Step> ALL = List.of(values());

  /** How many steps are straight; they come first. */
  static final int STRAIGHT = 4;

  static final int DIAGONALS = 0xF0;
  static final int SETS = 1 << 8;
  static final double DIAGONAL_LENGTH = Math.sqrt(2);

  private static final Step[] BY_INDEX = values();

  /** Quicker than counting bits, on processors that do that in their vector unit. */
  private static final int[] COUNTS = IntStream.range(0, SETS).map(Integer::bitCount).toArray();

  final int dx;
  final int dy;

  final int index;
  private final double length;

  /** Its place in a set of steps. */
  final int bit;

  @SuppressWarnings("EnumOrdinal") // The bits never leave the package.
  Step(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
    this.length = Math.sqrt(dx * dx + dy * dy);
    this.index = ordinal();
    this.bit = 1 << index;
  }

  /** The step whose parts have the signs of {@code dx} and {@code dy}, which are not both 0. */
  static Step towards(int dx, int dy) {
    if (dx == 0) {
      return dy < 0 ? UP : DOWN;
    }
    if (dy == 0) {
      return dx < 0 ? LEFT : RIGHT;
    }
    if (dy < 0) {
      return dx < 0 ? UP_LEFT : UP_RIGHT;
    }
    return dx < 0 ? DOWN_LEFT : DOWN_RIGHT;
  }

  /** The index of the straight step along the longer of two parts, found with no branch. */
  static int indexOfLonger(int dx, int dy) {
    int sideways = (Math.abs(dy) - Math.abs(dx)) >> 31;
    return (2 & sideways) | (-((dx & sideways) | (dy & ~sideways)) >>> 31);
  }

  static Step firstOf(int steps) {
    return BY_INDEX[Integer.numberOfTrailingZeros(steps)];
  }

  /** The diagonals that lie between two straight steps of a set. */
  static int between(int steps) {
    // The bits for left and right are in the same order as each pair of diagonals.
    int sideways = (steps >> 2) & 3;
    return ((steps & UP.bit) == 0 ? 0 : sideways * UP_LEFT.bit)
        | ((steps & DOWN.bit) == 0 ? 0 : sideways * DOWN_LEFT.bit);
  }

  /** How many steps a set holds. */
  static int count(int steps) {
    return COUNTS[steps];
  }

  /** 1, or the square root of 2 for a diagonal. */
  public double length() {
    return length;
  }

  /** The step that takes this one back. */
  public Step opposite() {
    return towards(-dx, -dy);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
