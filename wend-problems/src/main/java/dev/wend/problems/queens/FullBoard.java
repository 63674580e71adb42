package dev.wend.problems.queens;

import dev.wend.Plan;
import dev.wend.form.Overtime;
import dev.wend.local.Candidate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One queen in each row and column, so that only diagonals can clash. A move swaps the column of an
 * attacked queen with that of any other; valuing or making one takes constant time.
 *
 * <p>A move holds the attacked queen's row in its high half, and in its low half how many rows
 * further down, in a circle, the other stands.
 */
final class FullBoard implements Candidate<Placement, QueenMove> {
  private final int size;
  private final int[] columns;

  /**
   * Two numbers for each diagonal: how many queens stand on it, and the exclusive or of their rows,
   * which names the queen when there is only one.
   */
  private final int[] diagonals;

  /** The rows of the attacked queens, and the row after the last, which ends every scan. */
  private final BitSet attacked;

  private long pairs;
  private long fingerprint;

  private FullBoard(int[] columns) {
    this.size = columns.length;
    this.columns = columns;
    this.diagonals = new int[8 * size];
    this.attacked = new BitSet(size + 1);
    recount();
  }

  static FullBoard shuffled(int size, RandomGenerator random) {
    int[] columns = new int[size];
    for (int row = 0; row < size; row++) {
      Overtime.check(row);
      int other = random.nextInt(row + 1);
      columns[row] = columns[other];
      columns[other] = row;
    }
    return new FullBoard(columns);
  }

  private void recount() {
    Arrays.fill(diagonals, 0);
    attacked.clear();
    attacked.set(size);
    pairs = 0;
    fingerprint = 0;
    for (int row = 0; row < size; row++) {
      Overtime.check(row);
      put(row, columns[row]);
    }
  }

  private static int rising(int row, int column) {
    return 2 * (row + column);
  }

  private int falling(int row, int column) {
    return 2 * (3 * size + row - column);
  }

  private void put(int row, int column) {
    columns[row] = column;
    fingerprint ^= scramble(row, column);
    join(rising(row, column), row);
    join(falling(row, column), row);
  }

  private void join(int diagonal, int row) {
    int others = diagonals[diagonal]++;
    pairs += others;
    if (others > 0) {
      attacked.set(row);
    }
    if (others == 1) {
      attacked.set(diagonals[diagonal + 1]);
    }
    diagonals[diagonal + 1] ^= row;
  }

  private void lift(int row) {
    fingerprint ^= scramble(row, columns[row]);
    leave(rising(row, columns[row]), row);
    leave(falling(row, columns[row]), row);
    attacked.clear(row);
  }

  private void leave(int diagonal, int row) {
    int others = --diagonals[diagonal];
    pairs -= others;
    diagonals[diagonal + 1] ^= row;
    if (others == 1) {
      int alone = diagonals[diagonal + 1];
      int column = columns[alone];
      attacked.set(alone, diagonals[rising(alone, column)] + diagonals[falling(alone, column)] > 2);
    }
  }

  private static long scramble(int row, int column) {
    long mixed = pack(row, column) * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
  }

  private static long pack(int high, int low) {
    return (long) high << Integer.SIZE | low;
  }

  private static int row(long move) {
    return (int) (move >> Integer.SIZE);
  }

  private int otherRow(long move) {
    int other = row(move) + (int) move;
    return other < size ? other : other - size;
  }

  @Override
  public double value() {
    return (double) pairs;
  }

  @Override
  public long nextMove(long after) {
    long move = nextPair(after);
    // Two attacked queens would list their swap twice; it belongs to the upper one.
    while (move != NO_MOVE && otherRow(move) < row(move) && attacked.get(otherRow(move))) {
      move = nextPair(move);
    }
    return move;
  }

  private long nextPair(long after) {
    if (after != NO_MOVE && (int) after + 1 < size && attacked.get(row(after))) {
      return after + 1;
    }
    int row = attacked.nextSetBit(row(after) + 1);
    return row == size ? NO_MOVE : pack(row, 1);
  }

  @Override
  public long randomMove(RandomGenerator random) {
    if (pairs == 0) {
      return NO_MOVE;
    }
    int row = attacked.nextSetBit(random.nextInt(size));
    return pack(row == size ? attacked.nextSetBit(0) : row, 1 + random.nextInt(size - 1));
  }

  @Override
  public double change(long move) {
    int a = row(move);
    int b = otherRow(move);
    int columnA = columns[a];
    int columnB = columns[b];
    return joined(rising(a, columnB), rising(b, columnA))
        + joined(falling(a, columnB), falling(b, columnA))
        - parted(rising(a, columnA), rising(b, columnB))
        - parted(falling(a, columnA), falling(b, columnB));
  }

  /** The pairs that two queens form by entering these diagonals. */
  private int joined(int one, int other) {
    return diagonals[one] + diagonals[other] + (one == other ? 1 : 0);
  }

  /** The pairs that two queens break by leaving these diagonals. */
  private int parted(int one, int other) {
    return diagonals[one] + diagonals[other] - (one == other ? 3 : 2);
  }

  @Override
  public long apply(long move) {
    int a = row(move);
    int b = otherRow(move);
    int columnA = columns[a];
    lift(a);
    lift(b);
    put(a, columns[b]);
    put(b, columnA);
    return move;
  }

  @Override
  public FullBoard copy() {
    return new FullBoard(columns.clone());
  }

  /** Cycle crossover: every queen stands where it does in one of the parents. */
  @Override
  public void cross(
      Candidate<Placement, QueenMove> mother,
      Candidate<Placement, QueenMove> father,
      RandomGenerator random) {
    int[] mothers = ((FullBoard) mother).columns;
    int[] fathers = ((FullBoard) father).columns;
    // The counts are about to be redone, so their array is free to use.
    int[] mothersRowOf = diagonals;
    for (int row = 0; row < size; row++) {
      mothersRowOf[mothers[row]] = row;
      columns[row] = mothers[row] == fathers[row] ? mothers[row] : -1;
    }
    for (int first = 0; first < size; first++) {
      if (columns[first] < 0) {
        int[] giver = random.nextBoolean() ? mothers : fathers;
        for (int row = first; columns[row] < 0; row = mothersRowOf[fathers[row]]) {
          columns[row] = giver[row];
        }
      }
    }
    recount();
  }

  @Override
  public Plan<Placement, QueenMove> plan() {
    List<Placement> states = new ArrayList<>(size + 1);
    List<QueenMove> actions = new ArrayList<>(size);
    states.add(Placement.EMPTY);
    BitSet taken = new BitSet(diagonals.length);
    for (int row = 0; row < size; row++) {
      int column = columns[row];
      if (taken.get(rising(row, column)) || taken.get(falling(row, column))) {
        break;
      }
      taken.set(rising(row, column));
      taken.set(falling(row, column));
      states.add(states.get(row).with(column));
      actions.add(new QueenMove.Place(row, column));
    }
    return new Plan<>(states, actions, actions.size());
  }

  @Override
  public Placement state() {
    return Placement.of(columns, size);
  }

  @Override
  public QueenMove action(long move) {
    return new QueenMove.Swap(row(move), otherRow(move));
  }

  @Override
  public long fingerprint() {
    return fingerprint;
  }
}
