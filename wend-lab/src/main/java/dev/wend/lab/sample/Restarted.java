package dev.wend.lab.sample;

import dev.wend.Heuristic;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Reversal;
import dev.wend.Successors;
import dev.wend.Trait;
import dev.wend.form.Cursor;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A problem from another start. It keeps the rules, the goal, the heuristic and the fast forms, and
 * drops what was said of the old start alone: the argument that it is unsolvable, the estimate of
 * the cost from it, and the landscape.
 */
public final class Restarted<S, A> implements Problem<S, A> {
  private final Problem<S, A> original;
  private final S start;
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  private Restarted(Problem<S, A> original, S start, boolean solvable) {
    this.original = original;
    this.start = start;
    traits.addAll(original.traits());
    traits.remove(Trait.SOLVABLE);
    if (solvable) {
      traits.add(Trait.SOLVABLE);
    }
    // A state that was found from the goals need not lie in the old start's tree.
    if (traits.contains(Trait.TREE) && original.reversal().isPresent()) {
      traits.remove(Trait.TREE);
    }
  }

  /** {@code problem} from {@code start}, which is known to have a solution. */
  public static <S, A> Problem<S, A> solvable(Problem<S, A> problem, S start) {
    return new Restarted<>(problem, start, true);
  }

  /** {@code problem} from {@code start}, which may have no solution. */
  public static <S, A> Problem<S, A> at(Problem<S, A> problem, S start) {
    return new Restarted<>(problem, start, false);
  }

  @Override
  public S start() {
    return start;
  }

  @Override
  public boolean isGoal(S state) {
    return original.isGoal(state);
  }

  @Override
  public void successors(S state, Successors<S, A> out) {
    original.successors(state, out);
  }

  @Override
  public Heuristic<S> heuristic() {
    return original.heuristic();
  }

  @Override
  public Set<Trait> traits() {
    return Collections.unmodifiableSet(traits);
  }

  @Override
  public Optional<Reversal<S, A>> reversal() {
    return original.reversal().map(old -> Reversal.of(old.goals(), old::predecessors, fromStart()));
  }

  /** No path lowers a consistent estimate by more than its cost. */
  private Heuristic<S> fromStart() {
    Heuristic<S> toGoal = heuristic();
    if (toGoal.isZero() || toGoal.promise() != Heuristic.Promise.CONSISTENT) {
      return Heuristic.zero();
    }
    double atStart = toGoal.estimate(start);
    return Double.isFinite(atStart)
        ? Heuristic.consistent(state -> Math.max(0, atStart - toGoal.estimate(state)))
        : Heuristic.zero();
  }

  @Override
  public Optional<Packing<S>> packing() {
    return original.packing();
  }

  @Override
  public Optional<PackedMoves> packedMoves(Heuristic<S> heuristic) {
    return original.packedMoves(heuristic);
  }

  @Override
  public Optional<Cursor<S, A>> cursor(S state, Heuristic<S> heuristic) {
    return original.cursor(state, heuristic);
  }

  @Override
  public Optional<Plan<S, A>> planThrough(List<S> states) {
    return original.planThrough(states);
  }

  @Override
  public String describe(S state) {
    return original.describe(state);
  }

  @Override
  public String draw(S state) {
    return original.draw(state);
  }
}
