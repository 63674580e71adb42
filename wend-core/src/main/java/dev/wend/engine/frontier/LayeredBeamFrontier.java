package dev.wend.engine.frontier;

import java.util.stream.IntStream;

/** One depth at a time, with room for only so many nodes of the next; the worst are evicted. */
public final class LayeredBeamFrontier implements Frontier {
  private Frontier current;
  private Frontier next;

  public LayeredBeamFrontier(int width) {
    current = new BeamFrontier(width);
    next = new BeamFrontier(width);
  }

  @Override
  public void push(int node, double priority, double tie) {
    next.push(node, priority, tie);
  }

  @Override
  public boolean isEmpty() {
    return current.isEmpty() && next.isEmpty();
  }

  @Override
  public int pop(int[] nodes, int most) {
    if (current.isEmpty()) {
      Frontier spent = current;
      current = next;
      next = spent;
    }
    return current.pop(nodes, most);
  }

  @Override
  public int evict() {
    return next.evict();
  }

  @Override
  public IntStream inOrder() {
    return IntStream.concat(current.inOrder(), next.inOrder());
  }

  @Override
  public long bytes() {
    return current.bytes() + next.bytes();
  }
}
