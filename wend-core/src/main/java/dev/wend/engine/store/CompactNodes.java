package dev.wend.engine.store;

/** The parent, cost, estimate and depth of each node, and whether it is closed, in one word. */
final class CompactNodes extends Nodes {
  private static final int COST = Integer.SIZE;
  private static final int ESTIMATE = COST + NarrowNumbers.BITS;
  private static final int DEPTH = ESTIMATE + NarrowNumbers.BITS;
  private static final long DEPTH_IS_COST = 1L << 62;
  private static final long CLOSED = 1L << 63;

  private final LongPages words = new LongPages();
  private final NarrowNumbers costs = new NarrowNumbers();
  private final NarrowNumbers estimates = new NarrowNumbers();
  private final NarrowNumbers depths = new NarrowNumbers();

  @Override
  public void open(int node, int parent, double cost, double estimate, int depth) {
    words.set(
        node,
        Integer.toUnsignedLong(parent)
            | (long) costs.encode(node, cost) << COST
            | (long) estimates.encode(node, estimate) << ESTIMATE
            | (depth == cost ? DEPTH_IS_COST : (long) depths.encode(node, depth) << DEPTH));
    size = Math.max(size, node + 1);
  }

  @Override
  public void close(int node) {
    words.or(node, CLOSED);
  }

  @Override
  public boolean isOpen(int node) {
    return (words.get(node) & CLOSED) == 0;
  }

  @Override
  public int parent(int node) {
    return (int) words.get(node);
  }

  @Override
  public double cost(int node) {
    return costs.decode(node, code(node, COST));
  }

  @Override
  public double estimate(int node) {
    return estimates.decode(node, code(node, ESTIMATE));
  }

  @Override
  public int depth(int node) {
    boolean isCost = (words.get(node) & DEPTH_IS_COST) != 0;
    return (int) (isCost ? cost(node) : depths.decode(node, code(node, DEPTH)));
  }

  private int code(int node, int shift) {
    return (int) (words.get(node) >>> shift) & NarrowNumbers.MASK;
  }

  @Override
  public long bytes() {
    return words.bytes() + costs.bytes() + estimates.bytes() + depths.bytes();
  }
}
