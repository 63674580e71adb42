package dev.wend.problems.coloring;

/**
 * A move: one region gets a colour.
 *
 * @param colour counted from 0, and written from 1
 */
public record Paint(String region, int colour) {
  @Override
  public String toString() {
    return region + "=" + (colour + 1);
  }
}
