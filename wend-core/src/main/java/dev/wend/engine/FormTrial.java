package dev.wend.engine;

import dev.wend.Costs;
import dev.wend.Duplicates;
import dev.wend.Problem;
import dev.wend.ProblemException;
import dev.wend.Trait;
import dev.wend.form.Cursor;
import dev.wend.form.Overtime;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Compares a fast form with the plain rules along short random walks, before a search relies on it.
 * Most slips show at once, and would otherwise give a wrong answer that is called optimal. An audit
 * is the thorough test.
 */
public final class FormTrial<S, A> {
  /** A problem that was handed forms which are to be tried. */
  public interface Wanted<S, A> extends Problem<S, A> {
    void tryForms(Task<S, A> task);
  }

  private static final int MOVES = 256;

  /** A form may have room only for paths about as long as a search would follow. */
  private static final int LONGEST_WALK = 16;

  /** Code that has passed so often is trusted, so that many small searches pay nothing. */
  private static final int PASSES_FOR_TRUST = 8;

  private static final ClassValue<AtomicInteger> PASSES =
      new ClassValue<>() {
        @Override
        protected AtomicInteger computeValue(Class<?> maker) {
          return new AtomicInteger();
        }
      };

  private final Task<S, A> task;
  private final Problem<S, A> problem;
  private final Expansion<S, A> plain;
  private final SplittableRandom random = new SplittableRandom(0);
  private final String form;
  private S state;
  private int depth;
  private double pathCost;
  private int movesLeft = MOVES;

  private FormTrial(Task<S, A> task, String form) {
    this.task = task;
    this.problem = task.problem();
    this.plain = new Expansion<>(problem);
    this.form = form;
    this.state = problem.start();
  }

  /** Tries the task's packed moves, which come from {@code maker}. */
  public static <S, A> void ofPackedMoves(Task<S, A> task, Object maker) {
    unlessTrusted(maker, () -> new FormTrial<>(task, "packed moves").tryPackedMoves());
  }

  /** Tries the task's cursor, which comes from {@code maker}. */
  public static <S, A> void ofCursor(Task<S, A> task, Object maker) {
    unlessTrusted(maker, () -> new FormTrial<>(task, "cursor").tryCursor());
  }

  private static void unlessTrusted(Object maker, Runnable trial) {
    AtomicInteger passes = PASSES.get(maker.getClass());
    if (passes.get() < PASSES_FOR_TRUST) {
      trial.run();
      passes.incrementAndGet();
    }
  }

  private void tryPackedMoves() {
    Packing<S> packing = problem.packing().orElseThrow();
    PackedMoves moves = problem.packedMoves(task.heuristic()).orElse(null);
    while (moves != null && goesOn()) {
      long[] words = Faults.packChecked(problem, packing, state);
      expect("the goal test", moves.isGoal(words.clone()), problem.isGoal(state));
      if (expand()) {
        Listing listing = new Listing(new ArrayList<>());
        moves.successors(words, task.estimateRoot(state), listing);
        expect("the number of moves", listing.moves().size(), plain.size());
        for (int i = 0; i < plain.size() && goesOn(); i++) {
          Listed move = listing.moves().get(i);
          Faults.packChecked(problem, packing, plain.state(i));
          double estimate =
              Double.isNaN(move.estimate) ? moves.estimate(move.words.clone()) : move.estimate;
          expectMove(i, packing.unpack(move.words), move.cost, estimate);
        }
      }
      stepOn();
    }
  }

  private void tryCursor() {
    Cursor<S, A> cursor = null;
    while (goesOn()) {
      cursor = cursor != null ? cursor : problem.cursor(state, task.heuristic()).orElseThrow();
      expect("the goal test", cursor.isGoal(), problem.isGoal(state));
      int[] numbers = expand() ? tryMovesOf(cursor) : new int[0];
      int taken = stepOn();
      if (taken < 0) {
        cursor = null;
      } else {
        cursor.apply(numbers[taken]);
      }
    }
  }

  private int[] tryMovesOf(Cursor<S, A> cursor) {
    int[] numbers = BitSet.valueOf(new long[] {cursor.moves()}).stream().toArray();
    expect("the number of moves", numbers.length, plain.size());
    for (int i = 0; i < numbers.length && goesOn(); i++) {
      double cost = cursor.cost(numbers[i]);
      cursor.apply(numbers[i]);
      expectMove(i, cursor.state(), cost, cursor.estimate());
      cursor.undo(numbers[i]);
      expectState("the state after undoing \"" + plain.action(i) + "\"", cursor.state(), state);
    }
    return numbers;
  }

  private boolean goesOn() {
    Overtime.check();
    return movesLeft-- > 0;
  }

  /** Lists the plain moves, unless no search would go on from this state. */
  private boolean expand() {
    plain.truncate(0);
    double estimate = task.estimateRoot(state);
    if (problem.isGoal(state)
        || Double.isInfinite(estimate)
        || depth >= Math.min(LONGEST_WALK, task.limits().depth())
        || task.exceedsCostLimit(pathCost, estimate)) {
      return false;
    }
    if (!isComparable()) {
      movesLeft = 0;
      return false;
    }
    plain.replace(state);
    return true;
  }

  /** A search that never compares states may do without equality, but a trial cannot. */
  private boolean isComparable() {
    try {
      Faults.checkComparable(problem, state);
      return true;
    } catch (ProblemException fault) {
      if (task.has(Trait.TREE) || task.settings().duplicates() == Duplicates.NONE) {
        return false;
      }
      throw fault;
    }
  }

  /** Makes one of the listed moves and returns its index, or goes back to the start with -1. */
  private int stepOn() {
    if (plain.size() == 0) {
      state = problem.start();
      depth = 0;
      pathCost = 0;
      return -1;
    }
    int move = random.nextInt(plain.size());
    state = plain.state(move);
    depth++;
    pathCost += plain.cost(move);
    return move;
  }

  /** A number that no search would accept is left for the search to refuse. */
  private void expectMove(int index, S next, double cost, double estimate) {
    String move = " \"" + plain.action(index) + "\"";
    expectState("the state after" + move, next, plain.state(index));
    expectNumber("the cost of" + move, cost, plain.cost(index), 0);
    // An estimate that is kept up to date drifts by rounding, which shows as it nears 0.
    expectNumber(
        "the estimate after" + move, estimate, task.estimate(state, next), pathCost + cost);
  }

  private void expectNumber(String what, double fast, double wanted, double addedTo) {
    if (fast >= 0 && !Costs.equal(addedTo + fast, addedTo + wanted)) {
      throw differs(what, fast, wanted);
    }
  }

  private void expectState(String what, S fast, S wanted) {
    if (!wanted.equals(fast)) {
      throw differs(what, problem.describe(fast), problem.describe(wanted));
    }
  }

  private void expect(String what, Object fast, Object wanted) {
    if (!wanted.equals(fast)) {
      throw differs(what, fast, wanted);
    }
  }

  private ProblemException differs(String what, Object fast, Object wanted) {
    return new ProblemException(
        "At %s, %s is %s by the %s, but %s by the plain rules"
            .formatted(problem.describe(state), what, fast, form, wanted));
  }

  private static final class Listed {
    final long[] words;
    final double cost;
    final double estimate;

    Listed(long[] words, double cost, double estimate) {
      this.words = words;
      this.cost = cost;
      this.estimate = estimate;
    }
  }

  private record Listing(List<Listed> moves) implements PackedMoves.Out {
    @Override
    public void add(long[] successor, double cost) {
      add(successor, cost, Double.NaN);
    }

    @Override
    public void add(long[] successor, double cost, double estimate) {
      Overtime.check(moves.size());
      moves.add(new Listed(successor.clone(), cost, estimate));
    }
  }
}
