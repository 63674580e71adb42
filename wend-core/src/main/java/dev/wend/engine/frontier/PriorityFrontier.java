package dev.wend.engine.frontier;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Least priority first: in buckets while priorities are small whole numbers, then in a calendar.
 */
public final class PriorityFrontier implements Frontier {
  private final IntPredicate isLive;
  private Frontier entries = new Buckets();

  /** A frontier that may drop, at any time, an entry of which {@code isLive} does not hold. */
  public PriorityFrontier(IntPredicate isLive) {
    this.isLive = isLive;
  }

  @Override
  public void push(int node, double priority, double tie) {
    if (entries instanceof Buckets buckets && !buckets.accepts(priority, tie)) {
      entries = toCalendar(buckets);
    }
    entries.push(node, priority, tie);
  }

  private Calendar toCalendar(Buckets buckets) {
    Calendar calendar = new Calendar(isLive);
    int[] node = new int[1];
    while (!buckets.isEmpty()) {
      double priority = buckets.nextPriority();
      double tie = buckets.nextTie();
      buckets.pop(node, 1);
      calendar.push(node[0], priority, tie);
    }
    return calendar;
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
