package dev.wend.engine.store;

import dev.wend.Costs;
import dev.wend.ProblemException;
import dev.wend.engine.Faults;
import dev.wend.engine.Task;
import dev.wend.form.DenseSpace;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import java.util.Arrays;

/**
 * Stores states that are numbered from 0, and finds them in a table with a slot for each number.
 * The table is borrowed from the space, and only the slots that were used are cleared for its
 * return.
 */
final class DenseStore<S> extends StateStore<S> implements PackedMoves.Out {
  private static final int[] NO_TABLE = {};
  private static final long LARGEST_COST = Double.doubleToRawLongBits(Double.MAX_VALUE);

  private final Packing<S> packing;
  private final DenseSpace space;
  private final PackedForm<S> form;
  private final PackedMoves moves;
  private final double missingEstimate = missingEstimate();
  private final FlatNodes nodes = new FlatNodes();
  private final Improvements improvements = new Improvements();
  private final long[] current = new long[1];
  private final long[] scratch = new long[1];

  /** For each number, one more than the id of its state. */
  private int[] table = NO_TABLE;

  private int[] numbers = new int[64];
  private int expanding;
  private long parentNumber;

  DenseStore(Task<S, ?> task, Packing<S> packing, DenseSpace space) {
    super(task);
    this.packing = packing;
    this.space = space;
    this.form = new PackedForm<>(task, packing);
    this.moves = form.moves;
  }

  @Override
  public Nodes nodes() {
    return nodes;
  }

  @Override
  public S state(int id) {
    return unpack(numbers[id]);
  }

  private S unpack(long number) {
    scratch[0] = number;
    return packing.unpack(scratch);
  }

  @Override
  public boolean isGoal(int id) {
    current[0] = numbers[id];
    return moves.isGoal(current);
  }

  @Override
  public void stageSuccessors(int id, int parentId, double estimate) {
    parentNumber = parentId == Nodes.NONE ? -1 : numbers[parentId];
    expanding = id;
    current[0] = numbers[id];
    moves.successors(current, estimate, this);
  }

  @Override
  public void add(long[] successor, double cost) {
    add(successor, cost, sieve.needsEstimates() ? form.estimate(successor) : missingEstimate);
  }

  @Override
  public void add(long[] successor, double cost, double estimate) {
    int number = check(successor[0], cost, estimate);
    if (sieve.keeps(number == parentNumber, cost + estimate)) {
      stage(number, cost, estimate);
    }
  }

  /** An estimate that is NaN passes here, and is asked for again when it is needed. */
  private int check(long number, double cost, double estimate) {
    if (number < 0 || number >= table.length) {
      throw outOfRange("A successor of " + task.problem().describe(state(expanding)), number);
    }
    if (!Faults.isValidCost(cost, unitCosts)) {
      throw Faults.badCost(task.problem(), state(expanding), unpack(number), cost);
    }
    if (estimate < 0) {
      throw Faults.badEstimate(task.problem(), state(expanding), unpack(number), estimate);
    }
    return (int) number;
  }

  private ProblemException outOfRange(String state, long number) {
    return new ProblemException(
        state
            + " has the number "
            + number
            + ", but its space goes from 0 to "
            + (space.size() - 1));
  }

  @Override
  public boolean sparesRepeats() {
    return true;
  }

  @Override
  public void arriveFrom(int parentId) {
    moves.arriveFrom(parentId == Nodes.NONE ? -1 : numbers[parentId]);
  }

  @Override
  public void stageImprovements(int id, double cost, double estimate) {
    // Half the slack lets no path through that only rounding makes cheaper, and stops no other.
    improvements.base = cost + Costs.slack(cost) / 2;
    expanding = id;
    current[0] = numbers[id];
    moves.successors(current, estimate, improvements);
    makeRoom(stagedCount());
  }

  /** Done ahead, so that the loop over successors is compiled with no call to grow an array. */
  private void makeRoom(int more) {
    nodes.reserve(more);
    while (numbers.length - size() < more) {
      numbers = Arrays.copyOf(numbers, FlatNodes.longerThan(numbers.length));
    }
  }

  private final class Improvements implements PackedMoves.Out {
    double base;

    @Override
    public void add(long[] successor, double cost) {
      add(successor, cost, missingEstimate);
    }

    @Override
    public void add(long[] successor, double cost, double estimate) {
      int number = check(successor[0], cost, estimate);
      sieve.count(1);
      if (!(nodes.cost(table[number] - 1) <= base + cost)) {
        stage(number, cost, estimate);
      }
    }

    @Override
    public void addAll(int origin, int[] offsets, double[] costs, int from, int to) {
      for (int first = from; first < to; first += Long.SIZE) {
        int count = Math.min(to - first, Long.SIZE);
        sieve.count(count);
        for (long left = unbeaten(origin, offsets, costs, first, count);
            left != 0;
            left &= left - 1) {
          int i = first + Long.numberOfTrailingZeros(left);
          stage(check((long) origin + offsets[i], costs[i], 0), costs[i], missingEstimate);
        }
      }
    }

    /** A bit for each successor that is no repeat, worked out with no branch to mispredict. */
    private long unbeaten(int origin, int[] offsets, double[] costs, int first, int count) {
      long bits = 0;
      for (int i = first, bit = 0; bit < count; i++, bit++) {
        int number = origin + offsets[i];
        if (number < 0 || number >= table.length) {
          return -1L >>> -count;
        }
        long known = Double.doubleToRawLongBits(nodes.cost(table[number] - 1));
        // Without their signs, costs compare as their bits do, and NaN is above them all.
        long offered = Double.doubleToRawLongBits(base + costs[i]);
        long unfit = offered | (LARGEST_COST - offered);
        bits |= (((offered - known) | unfit) >>> 63) << bit;
      }
      return bits;
    }
  }

  @Override
  public void stageRoot(S state) {
    packing.pack(state, scratch);
    if (scratch[0] < 0 || scratch[0] >= space.size()) {
      throw outOfRange(task.problem().describe(state), scratch[0]);
    }
    long number = form.packRoot(state)[0];

    // Borrowed no sooner, so that a table too large for the heap ends the run as any other would.
    if (table.length == 0) {
      table = space.borrowTable();
    }
    stage(number, 0, missingEstimate);
  }

  @Override
  public int findStateOf(StateStore<S> other, int otherId) {
    return table.length == 0 ? Nodes.NONE : table[((DenseStore<S>) other).numbers[otherId]] - 1;
  }

  @Override
  void growStage(int length) {}

  @Override
  public S stagedState(int successor) {
    return unpack(keys[successor]);
  }

  @Override
  double estimateStaged(int successor, int fromId) {
    scratch[0] = keys[successor];
    return form.estimate(scratch);
  }

  @Override
  public long touch(int id) {
    return numbers[id];
  }

  @Override
  public int find(int successor) {
    return table[(int) keys[successor]] - 1;
  }

  @Override
  void enter(int id, int successor) {
    if (id == numbers.length) {
      numbers = Arrays.copyOf(numbers, FlatNodes.longerThan(id));
    }
    numbers[id] = (int) keys[successor];
    table[numbers[id]] = id + 1;
  }

  @Override
  void forget(int id) {
    table[numbers[id]] = 0;
  }

  @Override
  public void discardIndex() {
    if (table.length > 0) {
      for (int id = Math.min(size(), numbers.length) - 1; id >= 0; id--) {
        forget(id);
      }
      space.returnTable(table);
      table = NO_TABLE;
    }
  }

  @Override
  public long bytes() {
    return ((long) table.length + numbers.length) * Integer.BYTES;
  }
}
