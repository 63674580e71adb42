package dev.wend.engine.store;

/** The parent, cost, estimate and depth of each node, and whether it is closed. */
public abstract class Nodes {
  public static final int NONE = -1;

  int size;

  /** Makes or remakes a node, as open. A new id must be the next in line. */
  public abstract void open(int node, int parent, double cost, double estimate, int depth);

  public abstract void close(int node);

  public abstract boolean isOpen(int node);

  public abstract int parent(int node);

  public abstract double cost(int node);

  public abstract double estimate(int node);

  public abstract int depth(int node);

  /** One more than the largest id. */
  public final int size() {
    return size;
  }

  public abstract long bytes();
}
