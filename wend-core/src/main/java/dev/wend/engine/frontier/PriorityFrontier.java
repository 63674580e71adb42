package dev.wend.engine.frontier;

import java.util.stream.IntStream;

/** Least priority first: in buckets while priorities are small whole numbers, then in a heap. */
public final class PriorityFrontier implements Frontier {
  private Frontier entries = new Buckets();

  @Override
  public void push(int node, double priority, double tie) {
    if (entries instanceof Buckets buckets && !Buckets.accepts(priority, tie)) {
      entries = toHeap(buckets);
    }
    entries.push(node, priority, tie);
  }

  private static Heap toHeap(Buckets buckets) {
    Heap heap = new Heap();
    int[] node = new int[1];
    while (!buckets.isEmpty()) {
      double priority = buckets.nextPriority();
      double tie = buckets.nextTie();
      buckets.pop(node, 1);
      heap.push(node[0], priority, tie);
    }
    return heap;
  }

  @Override
  public boolean isEmpty() {
    return entries.isEmpty();
  }

  @Override
  public int pop(int[] nodes, int most) {
    return entries.pop(nodes, most);
  }

  @Override
  public double nextPriority() {
    return entries.nextPriority();
  }

  @Override
  public IntStream inOrder() {
    return entries.inOrder();
  }

  @Override
  public long bytes() {
    return entries.bytes();
  }
}
