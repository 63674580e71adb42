package dev.wend.problems.route;

import java.util.Arrays;
import java.util.BitSet;

/** Roads in the order in which they are read, in arrays that grow with what is really there. */
final class Roads {
  private static final int MOST = 500_000_000;

  private int[] ends = new int[32];
  private double[] costs = new double[16];
  private final BitSet oneWay = new BitSet();
  private int size;

  void add(int from, int to, double cost, boolean isOneWay) {
    if (size == costs.length) {
      if (size == MOST) {
        throw new IllegalArgumentException("a map may have at most " + Wording.count(MOST, "road"));
      }
      costs = Arrays.copyOf(costs, Math.min(MOST, size + size / 2));
      ends = Arrays.copyOf(ends, 2 * costs.length);
    }
    ends[2 * size] = from;
    ends[2 * size + 1] = to;
    costs[size] = cost;
    if (isOneWay) {
      oneWay.set(size);
    }
    size++;
  }

  int size() {
    return size;
  }

  int from(int road) {
    return ends[2 * road];
  }

  int to(int road) {
    return ends[2 * road + 1];
  }

  double cost(int road) {
    return costs[road];
  }

  boolean isOneWay(int road) {
    return oneWay.get(road);
  }

  int oneWayCount() {
    return oneWay.cardinality();
  }

  /** A label for each place, shared by those that roads join in either direction. */
  int[] islands(int places) {
    int[] leader = new int[places];
    Arrays.setAll(leader, place -> place);
    for (int road = 0; road < size; road++) {
      int one = leaderOf(from(road), leader);
      int other = leaderOf(to(road), leader);
      leader[Math.max(one, other)] = Math.min(one, other);
    }
    // A leader precedes its followers, so its own label is final by then.
    Arrays.setAll(leader, place -> leader[leader[place]]);
    return leader;
  }

  private static int leaderOf(int start, int[] leader) {
    int place = start;
    while (leader[place] != place) {
      leader[place] = leader[leader[place]];
      place = leader[place];
    }
    return place;
  }
}
