package dev.wend.pddl;

import dev.wend.Successors;
import dev.wend.form.PackedMoves;
import dev.wend.pddl.estimate.Estimator;
import dev.wend.pddl.packed.PackedTask;
import dev.wend.pddl.packed.Stepper;
import dev.wend.pddl.packed.Viewer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The rules and one heuristic on packed states, for one thread. */
class Moves implements PackedMoves {
  private final PackedTask task;
  private final Stepper stepper;
  private final Viewer viewer;

  /** A successor may be estimated while its parent's view is still in use. */
  private final Viewer estimateViewer;

  private final Estimator estimator;
  private final boolean prefers;
  private final long[] next;
  private final long[] lastEstimated;
  private boolean hasEstimated;

  Moves(PackedTask task, Estimator estimator, boolean prefers) {
    this.task = task;
    this.stepper = new Stepper(task);
    this.viewer = new Viewer(task);
    this.estimateViewer = new Viewer(task);
    this.estimator = estimator;
    this.prefers = prefers;
    this.next = new long[task.layout.words];
    this.lastEstimated = new long[task.layout.words];
  }

  /** Moves that leave every estimate to the search. */
  static Moves unguided(PackedTask task) {
    return new Moves(task, view -> Double.NaN, false);
  }

  @Override
  public boolean isGoal(long[] state) {
    return task.isGoal(viewer.of(state));
  }

  List<Integer> goalPartsMet(long[] state) {
    return task.goalPartsMet(viewer.of(state));
  }

  @Override
  public void successors(long[] state, double estimate, Out out) {
    long[] view = viewer.of(state);
    int count = stepper.list(view);
    for (int at = 0; at < count; at++) {
      double cost = stepper.apply(stepper.operator(at), view, next);
      if (cost >= 0) {
        out.add(next, cost);
      }
    }
  }

  /** The successors in plain form. */
  Successors<State, Step> successors(State state, Successors<State, Step> out) {
    long[] view = viewer.of(state.words);
    int count = stepper.list(view);
    for (int at = 0; at < count; at++) {
      double cost = stepper.apply(stepper.operator(at), view, next);
      if (cost >= 0) {
        out.add(new Step(task.task, stepper.operator(at)), new State(task, next.clone()), cost);
      }
    }
    return out;
  }

  @Override
  public double estimate(long[] state) {
    if (prefers) {
      System.arraycopy(state, 0, lastEstimated, 0, lastEstimated.length);
      hasEstimated = true;
    }
    return estimator.estimate(estimateViewer.of(state));
  }

  @Override
  public boolean preferred(long[] state, Out out) {
    if (!prefers) {
      return false;
    }
    BitSet operators = preferredOperators(state);
    long[] view = viewer.of(state);
    for (int at = 0, count = stepper.list(view); at < count; at++) {
      int operator = stepper.operator(at);
      double cost = operators.get(operator) ? stepper.apply(operator, view, next) : -1;
      if (cost >= 0) {
        out.add(next, cost);
      }
    }
    return true;
  }

  BitSet preferredOperators(long[] state) {
    if (!hasEstimated || !Arrays.equals(state, lastEstimated)) {
      estimate(state);
    }
    BitSet operators = new BitSet();
    for (int at = stepper.list(viewer.of(state)) - 1; at >= 0; at--) {
      operators.set(stepper.operator(at), estimator.prefers(stepper.operator(at)));
    }
    return operators;
  }
}
