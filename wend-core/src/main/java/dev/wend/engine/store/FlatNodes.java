package dev.wend.engine.store;

import java.util.Arrays;

/** Nodes in plain arrays: three times the size of compact ones at most, and much quicker to use. */
final class FlatNodes extends Nodes {
  private static final int FIRST_LENGTH = 64;
  private static final int LONGEST = Integer.MAX_VALUE - 8;
  private static final long CLOSED = Long.MIN_VALUE;

  /** Shifted by one, so that {@link #NONE} has a cost: NaN. */
  private double[] costs = new double[FIRST_LENGTH + 1];

  private double[] estimates = new double[FIRST_LENGTH];

  /** The depth above the parent. */
  private long[] links = new long[FIRST_LENGTH];

  FlatNodes() {
    costs[0] = Double.NaN;
  }

  @Override
  public void open(int node, int parent, double cost, double estimate, int depth) {
    if (node == links.length) {
      grow();
    }
    costs[node + 1] = cost;
    estimates[node] = estimate;
    links[node] = (long) depth << Integer.SIZE | Integer.toUnsignedLong(parent);
    size = Math.max(size, node + 1);
  }

  /** Makes room for more nodes, so that {@link #open} need not. */
  void reserve(int more) {
    while (links.length - size < more) {
      grow();
    }
  }

  private void grow() {
    int length = longerThan(links.length);
    costs = Arrays.copyOf(costs, length + 1);
    estimates = Arrays.copyOf(estimates, length);
    links = Arrays.copyOf(links, length);
  }

  static int longerThan(int length) {
    if (length == LONGEST) {
      throw new OutOfMemoryError("more nodes than one array can hold");
    }
    return (int) Math.min((length < 1 << 16 ? 4L : 2L) * length, LONGEST);
  }

  @Override
  public void close(int node) {
    links[node] |= CLOSED;
  }

  @Override
  public boolean isOpen(int node) {
    return links[node] >= 0;
  }

  @Override
  public int parent(int node) {
    return (int) links[node];
  }

  @Override
  public double cost(int node) {
    return costs[node + 1];
  }

  @Override
  public double estimate(int node) {
    return estimates[node];
  }

  @Override
  public int depth(int node) {
    return (int) (links[node] >>> Integer.SIZE) & Integer.MAX_VALUE;
  }

  @Override
  public long bytes() {
    return 3L * Long.BYTES * links.length;
  }
}
