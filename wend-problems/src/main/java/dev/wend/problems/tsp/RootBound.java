package dev.wend.problems.tsp;

import dev.wend.form.Overtime;
import java.util.HashSet;
import java.util.Set;

/**
 * The Held-Karp bound on a whole tour, and the penalties that give it. With many cities the ascent
 * keeps to short edges; after each round the edges that it overlooked are added, and only a tree
 * that has been checked against every edge counts.
 */
final class RootBound {
  static final int MOST_WITH_ALL_EDGES = 30;

  /** Without symmetry the best edges are often not the shortest, so all are kept for longer. */
  private static final int MOST_ONE_WAY_WITH_ALL_EDGES = 700;

  private static final int STEPS_TIMES_EDGES = 80_000_000;
  private static final int MOST_STEPS = 1500;
  private static final int FEWEST_STEPS = 12;
  private static final int STEPS_TIMES_NODES = 2_500_000;
  private static final int ROUNDS_TIMES_NODES = 50_000;
  private static final int ROUNDS_TIMES_PAIRS = 30_000_000;
  private static final int SHORTEST_ROUND = 15;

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
      climbOnAllEdges(ceiling, 4 * network.nodes);
    } else if (!network.cities.isSymmetric() && tour.length <= MOST_ONE_WAY_WITH_ALL_EDGES) {
      climbOnAllEdges(ceiling, Math.min(MOST_STEPS, STEPS_TIMES_EDGES / tour.length / tour.length));
    } else {
      for (int i = 0; i < tour.length; i++) {
        Overtime.check(i);
        add(network.exit(tour[i]), tour[i]);
        add(network.exit(tour[i]), tour[(i + 1) % tour.length]);
        for (int other : neighbours[i]) {
          add(network.exit(i), other);
        }
      }
      climbInRounds(ceiling);
    }
  }

  private void climbOnAllEdges(double ceiling, int steps) {
    OneTree tree = new OneTree(network.allEdges());
    bound = new Ascent(network.cities, steps).climb(tree, penalties, ceiling, steps);
  }

  private void climbInRounds(double ceiling) {
    int nodes = network.nodes;
    int steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, STEPS_TIMES_NODES / nodes));
    long affordable =
        network.cities.points() == null
            ? ROUNDS_TIMES_PAIRS / nodes / nodes
            : ROUNDS_TIMES_NODES / nodes;
    int rounds = (int) Math.max(1, Math.min(steps / SHORTEST_ROUND, affordable));
    Ascent ascent = new Ascent(network.cities, steps);
    double[] trial = penalties.clone();
    // With symmetry, the lists of neighbours hold the shortest spanning tree already.
    OneTree tree = network.cities.isSymmetric() ? measure(trial) : check(trial);
    for (int round = 0; round < rounds && !ascent.isSpent(); round++) {
      ascent.climb(tree, trial, ceiling, steps / rounds);
      tree = check(trial);
    }
  }

  /** Adds the edges that these penalties call for, after which their bound holds for all edges. */
  private OneTree check(double[] trial) {
    network.span(trial, this::add);
    return measure(trial);
  }

  private OneTree measure(double[] trial) {
    OneTree tree = new OneTree(edges.build());
    if (tree.grow(trial) > bound) {
      bound = tree.bound();
      penalties = trial.clone();
    }
    return tree;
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
