package dev.wend.engine.local;

import dev.wend.Costs;
import dev.wend.Plan;
import dev.wend.engine.Counters;
import dev.wend.engine.Cuts;
import dev.wend.engine.Task;
import dev.wend.local.Candidate;
import dev.wend.watch.Event;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands on one state, tries moves from it, and makes the one that a rule picks. It does the
 * counting and tells the listener, so that a rule only decides.
 */
abstract class Walker<S, A> {
  static final long NO_MOVE = Candidate.NO_MOVE;

  /** The value after a move that is not allowed. */
  static final double BARRED = Double.POSITIVE_INFINITY;

  /** How many moves a rule tries before it lets the driver look at the clock. */
  static final int TRIALS_AT_ONCE = 4096;

  final Task<S, A> task;
  final Counters counters;
  final Cuts cuts = new Cuts();
  SplittableRandom random;

  /** The move last tried. */
  long tried = NO_MOVE;

  /** The value that the move last tried leads to. */
  double valueAfter;

  /** Null if nobody watches. */
  private final @Nullable Trials<S, A> trials;

  Walker(Task<S, A> task, int mostTrialsShown) {
    this.task = task;
    this.counters = task.counters();
    this.random = new SplittableRandom(task.settings().seed());
    this.trials = isWatched() ? new Trials<>(this, mostTrialsShown) : null;
  }

  /**
   * Stands on the first state.
   *
   * @param mayReturn whether the rule may come back to a state, so that states must compare rightly
   */
  abstract void begin(boolean mayReturn);

  /** Begins a later attempt, with random numbers that depend on nothing that went before. */
  final void restart(int attempt) {
    random =
        new SplittableRandom(new SplittableRandom(task.settings().seed()).nextLong() + attempt);
    goToStart(attempt);
  }

  /** Goes to a start of a path, taking them in turn, or to a new random candidate. */
  abstract void goToStart(int turn);

  /** The parts of a candidate; 0 on a path. */
  abstract int size();

  final boolean isOnPath() {
    return size() == 0;
  }

  /** Tests the current state, keeps it if it is the best, and says whether it ends the search. */
  abstract boolean take();

  /** The value of the current state. */
  abstract double value();

  /** Makes the current state's moves ready to be tried. */
  abstract void expand();

  /** Tries the next move, if one is left. */
  abstract boolean tryNext();

  /** Tries a random move that is allowed, if there is one. */
  abstract boolean tryRandom();

  /** Makes a move that was tried and is allowed. */
  abstract void go(long move);

  /** Leaves a state from which no move leads on, unless there is nowhere else to go. */
  abstract boolean escape();

  /** The current state. It stays valid until a restart or {@link #releaseSpots}. */
  abstract Spot<S, A> mark();

  /**
   * Keeps the state after a move that was tried and is allowed, without going there. The caller
   * must itself avoid repeats among the states that it branches to.
   */
  abstract Spot<S, A> branch(long move);

  /** Says that no spot will be visited again. */
  void releaseSpots() {}

  /** Something that is equal for equal states. */
  abstract Object key();

  /** The {@link #key} after a move that was tried. */
  abstract Object keyAfter(long move);

  /** Adds that key to a set, and says whether it is new. */
  boolean addKeyAfter(long move, KeySet keys) {
    return keys.add(keyAfter(move));
  }

  /** Roughly the memory of one key. */
  abstract long keyBytes();

  /** How far each of up to {@code count} random moves changes the value. They are not counted. */
  abstract double[] sampleChanges(int count);

  /** Hands over a solution that has been held back. */
  void offerBest() {}

  abstract Plan<S, A> closest();

  /** How promising that is: the less, the more. */
  abstract double closestValue();

  /** The current state and those {@link #behind} it. */
  abstract long held();

  abstract long bytes();

  abstract Node<S, A> asNode();

  abstract Node<S, A> asNodeAfter(long move, long id);

  /** The path that leads here. */
  abstract Stream<Node<S, A>> behind();

  final boolean isWatched() {
    return task.audience().isPresent();
  }

  final void note(String text) {
    if (isWatched()) {
      reportTrials();
      task.audience().tell(new Event.Note<>(text));
    }
  }

  /** Records what became of a move, unless something else does later in the step. */
  final void judge(long move, Fate fate, long id) {
    if (trials != null && isWatched()) {
      trials.judge(move, fate, id);
    }
  }

  /** Tells the listener of the moves tried. Call it before leaving a state. */
  final void reportTrials() {
    if (trials != null && isWatched()) {
      trials.report();
    }
  }

  /** A number for a note, to three digits unless it is whole. */
  static String brief(double number) {
    if (Double.isInfinite(number)) {
      return "infinity";
    }
    BigDecimal exact = BigDecimal.valueOf(number);
    BigDecimal shown = Costs.isWhole(number) ? exact : exact.round(new MathContext(3));
    return shown.stripTrailingZeros().toPlainString();
  }
}
