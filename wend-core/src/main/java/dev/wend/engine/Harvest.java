package dev.wend.engine;

import dev.wend.Plan;
import dev.wend.Trait;
import dev.wend.form.StateHash;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The solutions that an enumeration has found: their count, and those not yet handed over. */
public final class Harvest<S, A> {
  private final Queue<Plan<S, A>> waiting = new ArrayDeque<>();
  private final @Nullable Set<Object> goalsSeen;
  private boolean keepsPlans;
  private long count;

  public Harvest(Task<S, A> task) {
    goalsSeen = task.has(Trait.CONFIGURATION) && !task.has(Trait.TREE) ? new HashSet<>() : null;
  }

  public void keepPlans(boolean keep) {
    keepsPlans = keep;
  }

  /** Whether nothing is needed of a solution but that it be counted. */
  public boolean onlyCounts() {
    return goalsSeen == null && !keepsPlans;
  }

  public void addCounted(long solutions) {
    count += solutions;
  }

  /** Takes a solution; its plan is built only if it is needed. */
  public void add(Supplier<Plan<S, A>> solution) {
    if (onlyCounts()) {
      count++;
      return;
    }
    Plan<S, A> plan = solution.get();
    if (goalsSeen == null || goalsSeen.add(StateHash.key(plan.end()))) {
      count++;
      if (keepsPlans) {
        waiting.add(plan);
      }
    }
  }

  /** Whether the loop should pause, so that no work is done for solutions that nobody asks for. */
  public boolean hasWaiting() {
    return !waiting.isEmpty();
  }

  public @Nullable Plan<S, A> poll() {
    return waiting.poll();
  }

  public long count() {
    return count;
  }
}
