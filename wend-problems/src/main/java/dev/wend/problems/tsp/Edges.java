package dev.wend.problems.tsp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The edges that a tour may take, some of which it must. It never changes. */
final class Edges {
  final int nodes;
  final int count;
  final double[] costs;
  final boolean[] required;

  /** Edge e joins {@code ends[2 * e]} and {@code ends[2 * e + 1]}. */
  final int[] ends;

  /** Node n's edges are in {@link #incident} from {@code first[n]} to {@code first[n + 1]}. */
  final int[] first;

  final int[] incident;

  static final class Builder {
    private final int nodes;
    private int count;
    private int[] ends = new int[128];
    private double[] costs = new double[64];
    private boolean[] required = new boolean[64];

    Builder(int nodes) {
      this.nodes = nodes;
    }

    void add(int one, int other, double cost, boolean isRequired) {
      if (count == costs.length) {
        ends = Arrays.copyOf(ends, 4 * count);
        costs = Arrays.copyOf(costs, 2 * count);
        required = Arrays.copyOf(required, 2 * count);
      }
      ends[2 * count] = one;
      ends[2 * count + 1] = other;
      costs[count] = cost;
      required[count++] = isRequired;
    }

    Edges build() {
      return new Edges(this);
    }
  }

  private Edges(Builder builder) {
    nodes = builder.nodes;
    count = builder.count;
    ends = Arrays.copyOf(builder.ends, 2 * count);
    costs = Arrays.copyOf(builder.costs, count);
    required = Arrays.copyOf(builder.required, count);
    first = new int[nodes + 1];
    for (int node : ends) {
      first[node]++;
    }
    for (int node = 0; node < nodes; node++) {
      first[node + 1] += first[node];
    }
    incident = new int[ends.length];
    for (int end = 0; end < ends.length; end++) {
      incident[--first[ends[end]]] = end / 2;
    }
  }

  int across(int edge, int node) {
    return ends[2 * edge] + ends[2 * edge + 1] - node;
  }

  /**
   * These edges after some are dropped or required, and all that follows from each node needing
   * just two. Both arrays are changed. Null if some node can no longer have two.
   */
  @Nullable Edges narrowed(boolean[] dropped, boolean[] taken) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int node = 0; node < nodes; node++) {
        int left = 0;
        int certain = 0;
        for (int i = first[node]; i < first[node + 1]; i++) {
          left += dropped[incident[i]] ? 0 : 1;
          certain += taken[incident[i]] ? 1 : 0;
        }
        if (left < 2 || certain > 2) {
          return null;
        }
        if (left > certain && (left == 2 || certain == 2)) {
          changed = true;
          for (int i = first[node]; i < first[node + 1]; i++) {
            taken[incident[i]] |= left == 2 && !dropped[incident[i]];
            dropped[incident[i]] = !taken[incident[i]];
          }
        }
      }
    }
    Builder kept = new Builder(nodes);
    for (int edge = 0; edge < count; edge++) {
      if (!dropped[edge]) {
        kept.add(ends[2 * edge], ends[2 * edge + 1], costs[edge], taken[edge]);
      }
    }
    return kept.build();
  }
}
