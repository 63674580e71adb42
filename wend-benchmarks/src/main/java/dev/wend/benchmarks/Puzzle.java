package dev.wend.benchmarks;

import dev.wend.Heuristic;
import dev.wend.Problem;
import dev.wend.Reversal;
import dev.wend.Successors;
import dev.wend.problems.tiles.Board;
import dev.wend.problems.tiles.Shape;
import dev.wend.problems.tiles.Slide;
import dev.wend.problems.tiles.TileHeuristic;
import dev.wend.problems.tiles.Tiles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A sliding-tile board as anyone would write it: the plain object state that every entrant
 * searches. The goal has the blank first. It counts the successors made, which is the unit of work.
 */
final class Puzzle {
  static final List<Slide> SLIDES = List.of(Slide.values());

  private static long made;

  private final byte[] tiles;
  private final int side;
  private final int blank;

  private Puzzle(byte[] tiles, int side, int blank) {
    this.tiles = tiles;
    this.side = side;
    this.blank = blank;
  }

  static Puzzle of(Board board) {
    byte[] tiles = new byte[board.shape().cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = (byte) board.tile(cell);
    }
    return new Puzzle(tiles, board.shape().rows(), board.blank());
  }

  static Board goal(int side) {
    return Board.blankFirst(new Shape(side, side));
  }

  /** The built-in problem for the same board, with its packed and in-place forms. */
  static Tiles builtIn(Board start) {
    return Tiles.of(start, goal(start.shape().rows()), TileHeuristic.MANHATTAN);
  }

  /** How many successors {@code search} makes. */
  static long successorsMadeBy(Runnable search) {
    made = 0;
    search.run();
    return made;
  }

  Puzzle goal() {
    return Goals.OF_SIDE.get(side - Goals.LEAST_SIDE);
  }

  boolean allows(Slide slide) {
    return switch (slide) {
      case UP -> blank >= side;
      case DOWN -> blank < tiles.length - side;
      case LEFT -> blank % side > 0;
      case RIGHT -> blank % side < side - 1;
    };
  }

  Puzzle after(Slide slide) {
    int target =
        switch (slide) {
          case UP -> blank - side;
          case DOWN -> blank + side;
          case LEFT -> blank - 1;
          case RIGHT -> blank + 1;
        };
    byte[] moved = tiles.clone();
    moved[blank] = moved[target];
    moved[target] = 0;
    made++;
    return new Puzzle(moved, side, target);
  }

  boolean isSolved() {
    for (int cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] != cell) {
        return false;
      }
    }
    return true;
  }

  int manhattan() {
    byte[] distances = Distances.OF_SIDE[side];
    int sum = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      sum += distances[tiles[cell] * tiles.length + cell];
    }
    return sum;
  }

  /** Made once, since only Wend's problem asks for its goal in every race. */
  private static final class Goals {
    static final int LEAST_SIDE = 2;
    static final List<Puzzle> OF_SIDE =
        IntStream.range(LEAST_SIDE, 6).mapToObj(side -> of(goal(side))).toList();
  }

  private static final class Distances {
    static final byte[][] OF_SIDE =
        IntStream.range(0, 6).mapToObj(Distances::table).toArray(byte[][]::new);

    private static byte[] table(int side) {
      int cells = side * side;
      byte[] table = new byte[cells * cells];
      for (int i = cells; i < table.length; i++) {
        int tile = i / cells;
        int cell = i % cells;
        table[i] =
            (byte) (Math.abs(tile / side - cell / side) + Math.abs(tile % side - cell % side));
      }
      return table;
    }
  }

  /** This board as a Wend problem with nothing but plain states. */
  Problem<Puzzle, Slide> asProblem() {
    return Problem.from(this)
        .<Slide>successors((puzzle, out) -> puzzle.addSuccessors(out, false))
        .goal(Puzzle::isSolved)
        .withHeuristic(Heuristic.consistent(Puzzle::manhattan))
        .withReversal(
            Reversal.of(List.of(goal()), (puzzle, out) -> puzzle.addSuccessors(out, true)));
  }

  private void addSuccessors(Successors<Puzzle, Slide> out, boolean backwards) {
    for (Slide slide : SLIDES) {
      if (allows(slide)) {
        out.add(backwards ? slide.opposite() : slide, after(slide));
      }
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Puzzle puzzle && Arrays.equals(tiles, puzzle.tiles);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(tiles);
  }
}
