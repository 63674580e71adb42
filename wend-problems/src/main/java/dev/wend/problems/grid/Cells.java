package dev.wend.problems.grid;

import dev.wend.form.DenseSpace;
import dev.wend.form.Packing;

/**
 * The cells of a grid by number, and the steps that leave each. They are numbered row by row, with
 * a border of walls, so that a step is an addition that needs no check.
 */
final class Cells {
  final int width;
  final int height;
  final int stride;
  final Movement movement;
  final Terrain terrain;
  final DenseSpace space;
  final Packing<Cell> packing;
  final byte[] letters;

  /** For each cell, the bits of the steps that may be taken. Each can also be taken back. */
  final byte[] exits;

  /** For each set of steps, eight places with the offsets and the least costs of those in it. */
  final int[] offsetsOfExits = new int[Step.SETS * Byte.SIZE];

  final double[] costsOfExits = new double[Step.SETS * Byte.SIZE];

  private final byte[] stepOfOffset;
  private final int[] cellsWithLetter = new int[Terrain.LETTERS];

  /** 0 for a wall, and otherwise equal for letters that connect. */
  private final byte[] mediumOfLetter = new byte[Terrain.LETTERS];

  private double leastCost = Double.NaN;
  private double highestCost;

  Cells(GridMap map, Movement movement) {
    this.width = map.width();
    this.height = map.height();
    this.stride = width + 2;
    this.movement = movement;
    this.terrain = map.terrain;
    this.letters = new byte[stride * (height + 2)];
    this.exits = new byte[letters.length];
    this.space = new DenseSpace(letters.length);
    this.packing = space.packing(this::number, this::cell);
    this.stepOfOffset = new byte[2 * stride + 3];
    for (Step step : Step.ALL) {
      stepOfOffset[offset(step) + stride + 1] = (byte) step.index;
    }
    for (int letter = 0; letter < Terrain.LETTERS; letter++) {
      mediumOfLetter[letter] =
          !terrain.isOpen(letter) ? 0 : letter == Terrain.WATER ? Terrain.WATER : Terrain.GROUND;
    }
    for (int y = 0; y < height; y++) {
      System.arraycopy(map.rows[y], 0, letters, number(0, y), width);
    }
    for (int cell = 0; cell < letters.length; cell++) {
      cellsWithLetter[letters[cell]]++;
      findExits(cell);
    }
    findCostRange();
  }

  void set(int cell, byte letter) {
    cellsWithLetter[letters[cell]]--;
    cellsWithLetter[letter]++;
    letters[cell] = letter;
    findExits(cell);
    for (Step step : Step.ALL) {
      findExits(cell + offset(step));
    }
    findCostRange();
  }

  private void findExits(int cell) {
    int medium = mediumOfLetter[letters[cell]];
    int steps = 0;
    if (medium != 0) {
      steps =
          exit(medium, cell - stride, Step.UP)
              | exit(medium, cell + stride, Step.DOWN)
              | exit(medium, cell - 1, Step.LEFT)
              | exit(medium, cell + 1, Step.RIGHT);
      if (movement != Movement.FOUR_WAY) {
        int diagonals =
            exit(medium, cell - stride - 1, Step.UP_LEFT)
                | exit(medium, cell - stride + 1, Step.UP_RIGHT)
                | exit(medium, cell + stride - 1, Step.DOWN_LEFT)
                | exit(medium, cell + stride + 1, Step.DOWN_RIGHT);
        steps |= movement == Movement.EIGHT_WAY ? diagonals & Step.between(steps) : diagonals;
      }
    }
    exits[cell] = (byte) steps;
  }

  private int exit(int medium, int neighbour, Step step) {
    return mediumOfLetter[letters[neighbour]] == medium ? step.bit : 0;
  }

  private void findCostRange() {
    double leastBefore = leastCost;
    leastCost = Double.POSITIVE_INFINITY;
    highestCost = 0;
    for (int letter = 0; letter < Terrain.LETTERS; letter++) {
      if (cellsWithLetter[letter] > 0 && terrain.isOpen(letter)) {
        leastCost = Math.min(leastCost, terrain.cost(letter));
        highestCost = Math.max(highestCost, terrain.cost(letter));
      }
    }
    if (leastCost != leastBefore) {
      tabulateExits();
    }
  }

  private void tabulateExits() {
    for (int steps = 0; steps < Step.SETS; steps++) {
      int place = steps * Byte.SIZE;
      for (Step step : Step.ALL) {
        if ((steps & step.bit) != 0) {
          offsetsOfExits[place] = offset(step);
          costsOfExits[place++] = step.length() * leastCost;
        }
      }
    }
  }

  double leastCost() {
    return leastCost;
  }

  /** Whether every open cell costs the same. */
  boolean isUniform() {
    return leastCost == highestCost;
  }

  /** Whether a cheapest path is a shortest one that cuts no corner, so that {@link Turns} hold. */
  boolean followsTurns() {
    return movement == Movement.EIGHT_WAY && isUniform() && leastCost > 0;
  }

  /** The index of the step from a cell to its neighbour. */
  int stepBetween(int cell, int neighbour) {
    return stepOfOffset[neighbour - cell + stride + 1];
  }

  double cost(int cell) {
    return terrain.cost(letters[cell]);
  }

  boolean isOpen(int cell) {
    return mediumOfLetter[letters[cell]] != 0;
  }

  /** Whether the cell is open and not water. */
  boolean isLand(int cell) {
    return mediumOfLetter[letters[cell]] == Terrain.GROUND;
  }

  boolean allows(int cell, Step step) {
    return (exits[cell] & step.bit) != 0;
  }

  int offset(Step step) {
    return step.dy * stride + step.dx;
  }

  int number(int x, int y) {
    return (y + 1) * stride + x + 1;
  }

  int number(Cell cell) {
    return number(cell.x(), cell.y());
  }

  int x(int cell) {
    return cell % stride - 1;
  }

  int y(int cell) {
    return cell / stride - 1;
  }

  Cell cell(int number) {
    return new Cell(x(number), y(number));
  }
}
