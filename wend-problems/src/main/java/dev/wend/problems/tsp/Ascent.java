package dev.wend.problems.tsp;

import dev.wend.Costs;
import dev.wend.form.Overtime;
import java.util.Arrays;

/**
 * Held and Karp's bound: raises the cheapest 1-tree by penalising nodes of degree above two and
 * rewarding leaves. It is the volume algorithm: each step leaves from the best penalties so far,
 * along an average of the recent trees' errors, which keeps it from zigzagging on clustered cities.
 */
final class Ascent {
  private static final double SMALLEST_PACE = 1e-5;
  private static final double LARGEST_PACE = 2;
  private static final double FASTER = 1.1;
  private static final double SLOWER = 0.66;

  /** Steps aim no further than this share above the bound, however poor the known tour. */
  private static final double FURTHEST_AIM = 0.25;

  /** From this many steps on, a long memory has time to pay. */
  private static final int LONG_CLIMB = 400;

  private final Cities cities;

  /** The largest share of the direction that one tree may take. */
  private final double novelty;

  /** How many steps may fail before the pace is cut. */
  private final int patience;

  private double pace = 0.5;
  private double[] direction = {};

  /** An ascent that will take about so many steps in all. */
  Ascent(Cities cities, int steps) {
    this.cities = cities;
    this.novelty = steps >= LONG_CLIMB ? 0.1 : 0.5;
    this.patience = steps >= LONG_CLIMB ? 5 : 3;
  }

  /**
   * Returns the best bound, and leaves the tree and the penalties as they were for it.
   *
   * @param ceiling the length of a known tour, at which to stop
   */
  double climb(OneTree tree, double[] penalties, double ceiling, int steps) {
    double highest = tree.grow(penalties);
    if (isFinal(tree, highest, ceiling)) {
      return highest;
    }
    if (direction.length == 0) {
      direction = new double[penalties.length];
      Arrays.setAll(direction, node -> tree.degrees[node] - 2);
    }
    double[] trial = new double[penalties.length];
    for (int step = 0, failures = 0; step < steps && !isSpent(); step++) {
      Overtime.check();
      double aim = highest > 0 ? Math.min(ceiling, highest * (1 + FURTHEST_AIM)) : ceiling;
      double square = Math.max(SMALLEST_PACE, squaredDirection());
      double stride = pace * (aim - highest) / square;
      for (int node = 0; node < trial.length; node++) {
        trial[node] = penalties[node] + stride * direction[node];
      }
      double bound = tree.grow(trial);
      if (isFinal(tree, bound, ceiling)) {
        System.arraycopy(trial, 0, penalties, 0, trial.length);
        return bound;
      }
      boolean agrees = steer(tree.degrees, square);
      if (bound > highest) {
        highest = bound;
        System.arraycopy(trial, 0, penalties, 0, trial.length);
        pace = agrees ? Math.min(LARGEST_PACE, pace * FASTER) : pace;
        failures = 0;
      } else if (++failures % patience == 0) {
        pace *= SLOWER;
      }
    }
    return tree.grow(penalties);
  }

  private boolean isFinal(OneTree tree, double bound, double ceiling) {
    return !Costs.less(cities.roundUp(bound), ceiling) || tree.isTour();
  }

  boolean isSpent() {
    return pace < SMALLEST_PACE;
  }

  private double squaredDirection() {
    double square = 0;
    for (double part : direction) {
      square += part * part;
    }
    return square;
  }

  /**
   * Blends in a tree's errors so that the result is short. Says whether they pointed the same way.
   */
  private boolean steer(int[] degrees, double square) {
    double along = 0;
    double own = 0;
    for (int node = 0; node < degrees.length; node++) {
      along += (degrees[node] - 2) * direction[node];
      own += (degrees[node] - 2) * (degrees[node] - 2);
    }
    double shortest = (square - along) / Math.max(SMALLEST_PACE, own + square - 2 * along);
    double share = Math.max(novelty / 10, Math.min(novelty, shortest));
    for (int node = 0; node < degrees.length; node++) {
      direction[node] += share * (degrees[node] - 2 - direction[node]);
    }
    return along >= 0;
  }
}
