package dev.wend.engine.frontier;

import java.util.TreeSet;
import java.util.stream.IntStream;

/** Least priority first, with room for only so many nodes; the worst are evicted. */
public final class BeamFrontier implements Frontier {
  private static final int ENTRY_BYTES = 72;

  private record Entry(double priority, long age, int node) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      int byPriority = Double.compare(priority, other.priority);
      return byPriority != 0 ? byPriority : Long.compare(age, other.age);
    }
  }

  private final TreeSet<Entry> entries = new TreeSet<>();
  private final int width;
  private long pushes;

  public BeamFrontier(int width) {
    this.width = width;
  }

  @Override
  public void push(int node, double priority, double tie) {
    entries.add(new Entry(priority, pushes++, node));
  }

  @Override
  public boolean isEmpty() {
    return entries.isEmpty();
  }

  @Override
  public int pop(int[] nodes, int most) {
    nodes[0] = entries.pollFirst().node();
    return 1;
  }

  @Override
  public double nextPriority() {
    return entries.first().priority();
  }

  @Override
  public int evict() {
    return entries.size() > width ? entries.pollLast().node() : -1;
  }

  @Override
  public IntStream inOrder() {
    return entries.stream().mapToInt(Entry::node);
  }

  @Override
  public long bytes() {
    return (long) ENTRY_BYTES * entries.size();
  }
}
