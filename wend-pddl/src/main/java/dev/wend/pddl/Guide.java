package dev.wend.pddl;

import dev.wend.Heuristic;
import dev.wend.form.Preference;
import dev.wend.pddl.estimate.InheritedLandmarks;
import dev.wend.pddl.estimate.Relaxation;
import dev.wend.pddl.packed.PackedTask;
import java.util.BitSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A {@link PlanningHeuristic} on one task, for any number of threads. */
final class Guide implements Heuristic<State>, Preference<State, Step> {
  final PackedTask task;
  final PlanningHeuristic kind;
  private final Supplier<Relaxation> relaxation;
  private final Pool<Moves> pool = new Pool<>(this::newMoves);

  Guide(PackedTask task, PlanningHeuristic kind, Supplier<Relaxation> relaxation) {
    this.task = task;
    this.kind = kind;
    this.relaxation = relaxation;
  }

  Moves newMoves() {
    if (kind == PlanningHeuristic.LMCUT && InheritedLandmarks.suit(relaxation.get())) {
      return new InheritingMoves(task, relaxation.get(), Runtime.getRuntime().maxMemory());
    }
    return new Moves(task, kind.newEstimator(task, relaxation), kind.prefersOperators());
  }

  @Override
  public double estimate(State state) {
    return pool.with(moves -> moves.estimate(state.words));
  }

  @Override
  public Promise promise() {
    return kind.promise;
  }

  @Override
  public Predicate<Step> in(State state) {
    BitSet preferred = pool.with(moves -> moves.preferredOperators(state.words));
    return step -> preferred.get(step.operator);
  }
}
