package dev.wend.problems.tsp;

import java.util.HashSet;
import java.util.Set;

/**
 * The Held-Karp bound on a whole tour, and the penalties that give it. With many cities the ascent
 * keeps to short edges; after each round the edges that it overlooked are added, and only a tree
 * that has been checked against every edge counts.
 */
final class RootBound {
  static final int MOST_WITH_ALL_EDGES = 30;

  private static final int MOST_STEPS = 1500;
  private static final int FEWEST_STEPS = 12;
  private static final int STEPS_TIMES_NODES = 2_500_000;
  private static final int NODES_FOR_EACH_ROUND = 40_000;
  private static final int MOST_ROUNDS = 6;

  private final Network network;
  private final Edges.Builder edges;
  private final Set<Long> added = new HashSet<>();
  private double[] penalties;
  private double bound;

  RootBound(Network network, int[][] neighbours, int[] tour) {
    this.network = network;
    this.edges = new Edges.Builder(network.nodes);
    this.penalties = new double[network.nodes];
    double ceiling = network.cities.length(tour);
    if (tour.length < 3) {
      bound = ceiling;
    } else if (tour.length <= MOST_WITH_ALL_EDGES) {
      Ascent ascent = new Ascent(network.cities, 2, 4);
      bound = ascent.climb(new OneTree(network.allEdges()), penalties, ceiling, 4 * network.nodes);
    } else {
      for (int i = 0; i < tour.length; i++) {
        add(network.exit(tour[i]), tour[i]);
        add(network.exit(tour[i]), tour[(i + 1) % tour.length]);
        for (int other : neighbours[i]) {
          add(network.exit(i), other);
        }
      }
      climbInRounds(ceiling);
    }
  }

  private void climbInRounds(double ceiling) {
    int steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, STEPS_TIMES_NODES / network.nodes));
    int rounds = Math.max(1, Math.min(MOST_ROUNDS, NODES_FOR_EACH_ROUND / network.nodes));
    Ascent ascent = new Ascent(network.cities, 1, Math.max(2, steps / 50));
    double[] trial = penalties.clone();
    for (int round = 0; round < rounds && !ascent.isSpent(); round++) {
      ascent.climb(new OneTree(edges.build()), trial, ceiling, steps / rounds);
      network.span(trial, this::add);
      double proved = new OneTree(edges.build()).grow(trial);
      if (proved > bound) {
        bound = proved;
        penalties = trial.clone();
      }
    }
  }

  private void add(int one, int other) {
    long pair = (long) Math.min(one, other) * network.nodes + Math.max(one, other);
    if (one != other && added.add(pair)) {
      network.add(edges, one, other);
    }
  }

  double bound() {
    return network.cities.roundUp(bound);
  }

  double penalty(int node) {
    return penalties[node];
  }
}
