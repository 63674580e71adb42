package dev.wend.problems.grid;

import dev.wend.problems.text.Notation;
import java.util.List;

/** A place on a grid: {@code x} is the column and {@code y} the row, from 0 at the top left. */
public record Cell(int x, int y) {

  /** Reads a cell such as {@code 3,14}. */
  public static Cell parse(String text) {
    List<Integer> numbers = Notation.numbers(text);
    if (numbers.size() != 2) {
      throw new IllegalArgumentException("a cell is its column and its row, as in 3,14");
    }
    return new Cell(numbers.get(0), numbers.get(1));
  }

  /** The cell that {@code step} leads to. */
  public Cell after(Step step) {
    return new Cell(x + step.dx, y + step.dy);
  }

  @Override
  public String toString() {
    return x + "," + y;
  }
}
