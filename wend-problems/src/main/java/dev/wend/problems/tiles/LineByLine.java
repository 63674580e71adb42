package dev.wend.problems.tiles;

import dev.wend.Search;
import dev.wend.form.Overtime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Solves a board as people do: it finishes an outer row or column, which leaves a smaller board,
 * and so on until the rest is small enough to solve exactly.
 */
final class LineByLine {
  private static final int EXACT_CELLS = 9;

  private final Board goal;
  private final Shape shape;
  private final BitSet placed = new BitSet();
  private final List<Slide> slides = new ArrayList<>();
  private Board board;
  private int top;
  private int left;
  private int rows;
  private int columns;

  private LineByLine(Board start, Board goal) {
    this.board = start;
    this.goal = goal;
    this.shape = goal.shape();
    this.rows = shape.rows();
    this.columns = shape.columns();
  }

  /** The slides from {@code start} to a goal that it can reach. */
  static List<Slide> solve(Board start, Board goal) {
    LineByLine solver = new LineByLine(start, goal);
    while (solver.rows * solver.columns > EXACT_CELLS && !goal.shape().isLine()) {
      solver.finishOuterLine();
    }
    solver.finishRest();
    return solver.slides;
  }

  /** Takes a short side, and of the two the one further from where the blank must end. */
  private void finishOuterLine() {
    if (rows >= columns) {
      boolean takesTop = 2 * (shape.row(goal.blank()) - top) >= rows;
      finishLine(cell(takesTop ? 0 : rows - 1, 0), 1, columns);
      top += takesTop ? 1 : 0;
      rows--;
    } else {
      boolean takesLeft = 2 * (shape.column(goal.blank()) - left) >= columns;
      finishLine(cell(0, takesLeft ? 0 : columns - 1), shape.columns(), rows);
      left += takesLeft ? 1 : 0;
      columns--;
    }
  }

  private void finishLine(int first, int step, int length) {
    int last = first + (length - 1) * step;
    boolean backwards = shape.distance(board.blank(), last) < shape.distance(board.blank(), first);
    int cell = backwards ? last : first;
    int onward = backwards ? -step : step;
    for (int count = 0; count < length - 2; count++, cell += onward) {
      place(cell, cell);
    }
    // The last tile of a line cannot get in once its neighbour is fixed, so they go in together.
    place(cell, cell + onward);
  }

  private void place(int home, int otherHome) {
    Overtime.check();
    make(
        Search.aStar()
            .solve(new Placing(board, goal, placed, home, otherHome))
            .orElseThrow()
            .actions());
    placed.set(home);
    placed.set(otherHome);
  }

  private void finishRest() {
    Shape rest = new Shape(rows, columns);
    int[] numbers = new int[shape.cells()];
    int count = 0;
    for (int i = 0; i < rest.cells(); i++) {
      int tile = goal.tile(cell(rest.row(i), rest.column(i)));
      numbers[tile] = tile == 0 ? 0 : ++count;
    }
    make(
        Search.idaStar()
            .solve(Tiles.of(renumber(board, rest, numbers), renumber(goal, rest, numbers)))
            .orElseThrow()
            .actions());
  }

  private Board renumber(Board whole, Shape rest, int[] numbers) {
    int[] tiles = new int[rest.cells()];
    Arrays.setAll(tiles, i -> numbers[whole.tile(cell(rest.row(i), rest.column(i)))]);
    return Board.of(rest, tiles);
  }

  private int cell(int row, int column) {
    return (top + row) * shape.columns() + left + column;
  }

  private void make(List<Slide> more) {
    board = board.after(more);
    slides.addAll(more);
  }
}
