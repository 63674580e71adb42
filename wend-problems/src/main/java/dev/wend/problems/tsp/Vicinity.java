package dev.wend.problems.tsp;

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

  /** The cost from one node to another. */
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
  private double[] penalties;
  private int[] groups;
  private int count;

  /** Each search finds up to {@code most} of the {@code members}, which are among the nodes. */
  Vicinity(Gauge gauge, @Nullable Points points, int nodes, int[] members, int most) {
    this.gauge = gauge;
    this.points = points;
    this.members = members.clone();
    found = new int[most];
    costs = new double[most];
    root = split(0, members.length);
    places = new int[nodes];
    for (int place = 0; place < members.length; place++) {
      places[this.members[place]] = place;
    }
    penalties = new double[nodes];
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
        box.low[axis] = Math.min(box.low[axis], points.coordinate(members[place], axis));
        box.high[axis] = Math.max(box.high[axis], points.coordinate(members[place], axis));
      }
      widest = box.high[axis] - box.low[axis] > box.high[widest] - box.low[widest] ? axis : widest;
    }
    if (end - start > LEAF) {
      sort(points, box, widest);
      box.left = split(start, (start + end) >>> 1);
      box.right = split((start + end) >>> 1, end);
    }
    return box;
  }

  private void sort(Points space, Box box, int axis) {
    int[] part = Arrays.copyOfRange(members, box.start, box.end);
    int[] order = Ranking.of(part.length, i -> space.coordinate(part[i], axis) - box.low[axis]);
    for (int i = 0; i < part.length; i++) {
      members[box.start + i] = part[order[i]];
    }
  }

  /** The nodes in the order of the tree, in which one search leaves the cache warm for the next. */
  int[] closeTogether(int[] nodes) {
    int[] order = Ranking.of(nodes.length, i -> places[nodes[i]]);
    return Arrays.stream(order).map(i -> nodes[i]).toArray();
  }

  /** From now on, reaching a node also costs its penalty, and a node's own group is left out. */
  void weigh(double[] newPenalties, int[] newGroups) {
    penalties = newPenalties;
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
    box.group = groups[members[box.start]];
    for (int place = box.start; place < box.end; place++) {
      box.leastPenalty = Math.min(box.leastPenalty, penalties[members[place]]);
      box.group = box.group == groups[members[place]] ? box.group : MIXED;
    }
  }

  /** Fills {@link #found} with members that cost less than {@code limit}, and says how many. */
  int find(int from, double limit) {
    count = 0;
    Arrays.fill(costs, limit);
    search(root, from);
    return count;
  }

  private void search(Box box, int from) {
    if (box.left == null || box.right == null) {
      scan(box, from);
      return;
    }
    double toLeft = leastCost(box.left, from);
    double toRight = leastCost(box.right, from);
    boolean leftFirst = toLeft == toRight ? places[from] < box.left.end : toLeft < toRight;
    if (Math.min(toLeft, toRight) < costs[costs.length - 1]) {
      search(leftFirst ? box.left : box.right, from);
    }
    if (Math.max(toLeft, toRight) < costs[costs.length - 1]) {
      search(leftFirst ? box.right : box.left, from);
    }
  }

  private double leastCost(Box box, int from) {
    if (box.group == groups[from] || points == null) {
      return Double.POSITIVE_INFINITY;
    }
    return box.leastPenalty
        + points.metric.atLeast(
            gap(points, box, from, 0), gap(points, box, from, 1), gap(points, box, from, 2));
  }

  private static double gap(Points space, Box box, int from, int axis) {
    double at = space.coordinate(from, axis);
    return at < box.low[axis] ? box.low[axis] - at : at > box.high[axis] ? at - box.high[axis] : 0;
  }

  /** Begins beside the node itself, so that among many ties each node gets other neighbours. */
  private void scan(Box box, int from) {
    int place = places[from] >= box.start && places[from] < box.end ? places[from] : box.start;
    for (int left = box.end - box.start; left > 0; left--) {
      int to = members[place];
      if (groups[to] != groups[from]) {
        offer(to, gauge.between(from, to) + penalties[to]);
      }
      place = place + 1 == box.end ? box.start : place + 1;
    }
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
