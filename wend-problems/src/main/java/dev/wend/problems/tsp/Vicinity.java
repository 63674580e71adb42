package dev.wend.problems.tsp;

import dev.wend.form.Overtime;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nodes that are cheapest to reach from a node. Points are held in a k-d tree; anything
 * else is one leaf, and is scanned.
 */
final class Vicinity {
  private static final int LEAF = 8;
  private static final int MIXED = -1;

  /** The cost from one node to another, where they are not points. */
  @FunctionalInterface
  interface Gauge {
    double between(int from, int to);
  }

  private static final class Box {
    final int start;
    final int end;
    final double[] low = new double[Points.AXES];
    final double[] high = new double[Points.AXES];
    @Nullable Box left;
    @Nullable Box right;
    double leastPenalty;
    int group = MIXED;

    Box(int start, int end) {
      this.start = start;
      this.end = end;
    }
  }

  /** What the last {@link #find} found, cheapest first. */
  final int[] found;

  final double[] costs;

  private final Gauge gauge;
  private final @Nullable Points points;
  private final int[] members;
  private final int[] places;
  private final Box root;

  /**
   * The members' coordinates, penalties and groups, in the tree's order so that a leaf is one read.
   */
  private final double[] coordinates;

  private final double[] penaltyAt;
  private final int[] groupAt;
  private int[] groups;

  /** Where the present search is from. */
  private final double[] origin = new double[Points.AXES];

  private int ownGroup;
  private int count;
  private int searches;

  /** Each search finds up to {@code most} of the {@code members}, which are among the nodes. */
  Vicinity(Gauge gauge, @Nullable Points points, int nodes, int[] members, int most) {
    this.gauge = gauge;
    this.points = points;
    this.members = members.clone();
    found = new int[most];
    costs = new double[most];
    coordinates = new double[points == null ? 0 : Points.AXES * members.length];
    if (points != null) {
      Arrays.setAll(coordinates, i -> points.coordinate(members[i / Points.AXES], i % Points.AXES));
    }
    root = split(0, members.length);
    places = new int[nodes];
    for (int place = 0; place < members.length; place++) {
      places[this.members[place]] = place;
    }
    penaltyAt = new double[members.length];
    groupAt = this.members.clone();
    groups = IntStream.range(0, nodes).toArray();
  }

  private Box split(int start, int end) {
    Box box = new Box(start, end);
    if (points == null) {
      return box;
    }
    int widest = 0;
    for (int axis = 0; axis < Points.AXES; axis++) {
      box.low[axis] = Double.POSITIVE_INFINITY;
      box.high[axis] = Double.NEGATIVE_INFINITY;
      for (int place = start; place < end; place++) {
        box.low[axis] = Math.min(box.low[axis], coordinate(place, axis));
        box.high[axis] = Math.max(box.high[axis], coordinate(place, axis));
      }
      widest = box.high[axis] - box.low[axis] > box.high[widest] - box.low[widest] ? axis : widest;
    }
    if (end - start > LEAF) {
      Overtime.check();
      halve(start, end, widest);
      box.left = split(start, (start + end) >>> 1);
      box.right = split((start + end) >>> 1, end);
    }
    return box;
  }

  private double coordinate(int place, int axis) {
    return coordinates[Points.AXES * place + axis];
  }

  /** Puts the lower half along the axis before the upper, by Hoare's selection. */
  private void halve(int start, int end, int axis) {
    int middle = (start + end) >>> 1;
    for (int low = start, high = end - 1; low < high; ) {
      // No order that a file is likely to have makes these pivots poor.
      double pivot =
          coordinate(low + Math.floorMod(Journey.scatter(low + high) >> 20, high - low + 1), axis);
      int left = low;
      int right = high;
      while (left <= right) {
        while (coordinate(left, axis) < pivot) {
          left++;
        }
        while (coordinate(right, axis) > pivot) {
          right--;
        }
        if (left <= right) {
          swap(left++, right--);
        }
      }
      low = right < middle ? left : low;
      high = middle < left ? right : high;
    }
  }

  private void swap(int one, int other) {
    int member = members[one];
    members[one] = members[other];
    members[other] = member;
    for (int axis = 0; axis < Points.AXES; axis++) {
      double kept = coordinate(one, axis);
      coordinates[Points.AXES * one + axis] = coordinate(other, axis);
      coordinates[Points.AXES * other + axis] = kept;
    }
  }

  /** The nodes in the order of the tree, in which one search leaves the cache warm for the next. */
  int[] closeTogether(int[] nodes) {
    int[] order = Ranking.of(nodes.length, i -> places[nodes[i]]);
    return Arrays.stream(order).map(i -> nodes[i]).toArray();
  }

  /** From now on, reaching a node also costs its penalty, and a node's own group is left out. */
  void weigh(double[] penalties, int[] newGroups) {
    Arrays.setAll(penaltyAt, place -> penalties[members[place]]);
    Arrays.setAll(groupAt, place -> newGroups[members[place]]);
    groups = newGroups;
    summarise(root);
  }

  private void summarise(Box box) {
    if (box.left != null && box.right != null) {
      summarise(box.left);
      summarise(box.right);
      box.leastPenalty = Math.min(box.left.leastPenalty, box.right.leastPenalty);
      box.group = box.left.group == box.right.group ? box.left.group : MIXED;
      return;
    }
    box.leastPenalty = Double.POSITIVE_INFINITY;
    box.group = groupAt[box.start];
    for (int place = box.start; place < box.end; place++) {
      box.leastPenalty = Math.min(box.leastPenalty, penaltyAt[place]);
      box.group = box.group == groupAt[place] ? box.group : MIXED;
    }
  }

  /** Fills {@link #found} with members that cost less than {@code limit}, and says how many. */
  int find(int from, double limit) {
    Overtime.check(searches++);
    count = 0;
    Arrays.fill(costs, limit);
    ownGroup = groups[from];
    for (int axis = 0; points != null && axis < Points.AXES; axis++) {
      origin[axis] = points.coordinate(from, axis);
    }
    search(root, from);
    return count;
  }

  private void search(Box box, int from) {
    if (box.left == null || box.right == null) {
      scan(box, from);
      return;
    }
    double toLeft = leastCost(box.left);
    double toRight = leastCost(box.right);
    boolean leftFirst = toLeft == toRight ? places[from] < box.left.end : toLeft < toRight;
    if (Math.min(toLeft, toRight) < costs[costs.length - 1]) {
      search(leftFirst ? box.left : box.right, from);
    }
    if (Math.max(toLeft, toRight) < costs[costs.length - 1]) {
      search(leftFirst ? box.right : box.left, from);
    }
  }

  private double leastCost(Box box) {
    if (box.group == ownGroup || points == null) {
      return Double.POSITIVE_INFINITY;
    }
    return box.leastPenalty + points.metric.atLeast(gap(box, 0), gap(box, 1), gap(box, 2));
  }

  private double gap(Box box, int axis) {
    double at = origin[axis];
    return at < box.low[axis] ? box.low[axis] - at : at > box.high[axis] ? at - box.high[axis] : 0;
  }

  /** Begins beside the node itself, so that among many ties each node gets other neighbours. */
  private void scan(Box box, int from) {
    int place = places[from] >= box.start && places[from] < box.end ? places[from] : box.start;
    for (int left = box.end - box.start; left > 0; left--) {
      if (groupAt[place] != ownGroup) {
        offer(members[place], cost(from, place) + penaltyAt[place]);
      }
      place = place + 1 == box.end ? box.start : place + 1;
    }
  }

  private double cost(int from, int place) {
    return points == null
        ? gauge.between(from, members[place])
        : points.metric.of(
            Math.abs(origin[0] - coordinate(place, 0)),
            Math.abs(origin[1] - coordinate(place, 1)),
            Math.abs(origin[2] - coordinate(place, 2)));
  }

  private void offer(int node, double cost) {
    if (cost >= costs[costs.length - 1]) {
      return;
    }
    count = Math.min(count + 1, costs.length);
    int slot = count - 1;
    for (; slot > 0 && costs[slot - 1] > cost; slot--) {
      costs[slot] = costs[slot - 1];
      found[slot] = found[slot - 1];
    }
    costs[slot] = cost;
    found[slot] = node;
  }
}
