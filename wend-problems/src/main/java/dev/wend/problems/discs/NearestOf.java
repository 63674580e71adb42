package dev.wend.problems.discs;

import dev.wend.Heuristic;
import java.util.List;

/** The exact number of steps to the nearest of some states, since each ring turns by itself. */
final class NearestOf implements Heuristic<List<Integer>> {
  private final Rings rings;
  private final List<int[]> targets;

  NearestOf(Rings rings, List<int[]> targets) {
    this.rings = rings;
    this.targets = targets;
  }

  @Override
  public double estimate(List<Integer> turns) {
    return estimate(Discs.array(turns));
  }

  double estimate(int[] turns) {
    double least = Double.POSITIVE_INFINITY;
    for (int[] target : targets) {
      int steps = 0;
      for (int ring = 0; ring < turns.length; ring++) {
        steps += rings.stepsBetween(turns[ring], target[ring]);
      }
      least = Math.min(least, steps);
    }
    return least;
  }

  @Override
  public Promise promise() {
    return Promise.CONSISTENT;
  }
}
