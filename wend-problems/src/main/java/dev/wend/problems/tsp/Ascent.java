package dev.wend.problems.tsp;

import dev.wend.Costs;

/**
 * Held and Karp's bound: raises the cheapest 1-tree by penalising nodes of degree above two and
 * rewarding leaves, in steps that shrink whenever they stop helping.
 */
final class Ascent {
  private static final double MOMENTUM = 0.3;
  private static final double SMALLEST_PACE = 1e-4;

  /** Steps aim no further than this share above the bound, however poor the known tour. */
  private static final double FURTHEST_AIM = 0.25;

  private final Cities cities;
  private final int patience;
  private double pace;

  /** The pace is halved after each {@code patience} steps that bring no better bound. */
  Ascent(Cities cities, double pace, int patience) {
    this.cities = cities;
    this.pace = pace;
    this.patience = patience;
  }

  /**
   * Returns the best bound, and leaves the tree and the penalties as they were for it.
   *
   * @param ceiling the length of a known tour, at which to stop
   */
  double climb(OneTree tree, double[] penalties, double ceiling, int steps) {
    double[] best = penalties.clone();
    double[] direction = new double[penalties.length];
    double bound = tree.grow(penalties);
    double highest = bound;
    int idle = 0;
    for (int step = 0; step < steps && !isSpent(); step++) {
      if (!Costs.less(cities.roundUp(bound), ceiling) || tree.isTour()) {
        return bound;
      }
      double aim = highest > 0 ? Math.min(ceiling, highest * (1 + FURTHEST_AIM)) : ceiling;
      move(tree, penalties, direction, pace * (aim - highest));
      bound = tree.grow(penalties);
      if (bound > highest) {
        highest = bound;
        System.arraycopy(penalties, 0, best, 0, best.length);
        idle = 0;
      } else if (++idle == patience) {
        pace /= 2;
        idle = 0;
      }
    }
    if (bound == highest) {
      return bound;
    }
    System.arraycopy(best, 0, penalties, 0, best.length);
    return tree.grow(penalties);
  }

  boolean isSpent() {
    return pace < SMALLEST_PACE;
  }

  private static void move(OneTree tree, double[] penalties, double[] direction, double gain) {
    double square = 0;
    for (int degree : tree.degrees) {
      square += (degree - 2) * (degree - 2);
    }
    double length = gain / square;
    for (int node = 0; node < penalties.length; node++) {
      direction[node] = (1 - MOMENTUM) * (tree.degrees[node] - 2) + MOMENTUM * direction[node];
      penalties[node] += length * direction[node];
    }
  }
}
