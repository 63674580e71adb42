package dev.wend.engine.frontier;

import dev.wend.engine.store.IntPages;
import java.util.stream.IntStream;

/** The latest expansion's successors come first, in the order in which they were pushed. */
public final class StackFrontier implements Frontier {
  private final IntPages stack = new IntPages();
  private int size;

  /** Entries from here on were pushed since the last pop, and are still upside down. */
  private int settled;

  @Override
  public void push(int node, double priority, double tie) {
    stack.set(size++, node);
  }

  @Override
  public boolean isEmpty() {
    return size == 0;
  }

  @Override
  public int pop(int[] nodes, int most) {
    for (int low = settled, high = size - 1; low < high; low++, high--) {
      int lowNode = stack.get(low);
      stack.set(low, stack.get(high));
      stack.set(high, lowNode);
    }
    settled = --size;
    nodes[0] = stack.get(size);
    return 1;
  }

  @Override
  public IntStream inOrder() {
    return IntStream.range(0, size)
        .map(i -> stack.get(i < size - settled ? settled + i : size - 1 - i));
  }

  @Override
  public long bytes() {
    return stack.bytes();
  }
}
