package dev.wend.problems.route;

import dev.wend.Heuristic;
import dev.wend.form.PackedMoves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The moves along arcs, on places that are packed as their indices. */
final class PackedArcs implements PackedMoves {
  private final int[] first;
  private final int[] heads;
  private final double[] costs;
  private final int[] goals;
  private final boolean isBlind;
  private final @Nullable Guide guide;

  /** The {@code goals} are in ascending order. */
  PackedArcs(Arcs arcs, int[] goals, Heuristic<Place> heuristic) {
    this.first = arcs.first;
    this.heads = arcs.heads;
    this.costs = arcs.costs;
    this.goals = goals;
    this.isBlind = heuristic.isZero();
    this.guide = heuristic instanceof Guide known ? known : null;
  }

  @Override
  public boolean isGoal(long[] state) {
    return goals.length == 1
        ? goals[0] == state[0]
        : Arrays.binarySearch(goals, (int) state[0]) >= 0;
  }

  @Override
  public void successors(long[] state, double estimate, Out out) {
    int place = (int) state[0];
    for (int arc = first[place], end = first[place + 1]; arc < end; arc++) {
      state[0] = heads[arc];
      if (isBlind) {
        out.add(state, costs[arc], 0);
      } else if (guide != null) {
        out.add(state, costs[arc], guide.byIndex().applyAsDouble(heads[arc]));
      } else {
        out.add(state, costs[arc]);
      }
    }
  }
}
