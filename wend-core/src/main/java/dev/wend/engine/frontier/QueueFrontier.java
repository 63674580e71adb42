package dev.wend.engine.frontier;

import java.util.stream.IntStream;

/** First in, first out. */
public final class QueueFrontier implements Frontier {
  private final IntQueue.Pool pool = new IntQueue.Pool();
  private final IntQueue queue = new IntQueue(pool);

  @Override
  public void push(int node, double priority, double tie) {
    queue.add(node);
  }

  @Override
  public boolean isEmpty() {
    return queue.isEmpty();
  }

  @Override
  public int pop(int[] nodes, int most) {
    return queue.drain(nodes, 0, most);
  }

  @Override
  public IntStream inOrder() {
    return queue.stream();
  }

  @Override
  public long bytes() {
    return pool.bytes();
  }
}
