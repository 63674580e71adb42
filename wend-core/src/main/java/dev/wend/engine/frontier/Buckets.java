package dev.wend.engine.frontier;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A queue for each pair of small whole priority and tie: push and pop take constant time. */
final class Buckets implements Frontier {
  private static final int PRIORITIES = 1 << 14;
  private static final int TIES = 1 << 10;
  private static final int WIDEST_SPAN = 1 << 10;

  /** The queues of one priority. */
  private static final class Row {
    @Nullable IntQueue[] queues = new IntQueue[1];
    int leastTie = TIES;
    long size;
  }

  private final IntQueue.Pool pool = new IntQueue.Pool();
  private final BitSet occupied = new BitSet();
  private @Nullable Row[] rows = new Row[16];

  private int least = PRIORITIES;

  /** A long way above the least, as on roads in metres, most rows would hold one node. */
  boolean accepts(double priority, double tie) {
    return (int) priority == priority
        && (int) tie == tie
        && priority < Math.min(PRIORITIES, least + WIDEST_SPAN)
        && tie < TIES;
  }

  @Override
  public void push(int node, double priority, double tie) {
    Row row = rowFor((int) priority);
    int column = (int) tie;
    IntQueue queue = column < row.queues.length ? row.queues[column] : null;
    (queue != null ? queue : addQueue(row, column)).add(node);
    row.leastTie = Math.min(row.leastTie, column);
    if (row.size++ == 0) {
      occupied.set((int) priority);
      least = Math.min(least, (int) priority);
    }
  }

  private Row rowFor(int priority) {
    Row row = priority < rows.length ? rows[priority] : null;
    return row != null ? row : addRow(priority);
  }

  private Row addRow(int priority) {
    if (priority >= rows.length) {
      rows = Arrays.copyOf(rows, 2 * priority);
    }
    Row row = new Row();
    rows[priority] = row;
    return row;
  }

  private IntQueue addQueue(Row row, int tie) {
    if (tie >= row.queues.length) {
      row.queues = Arrays.copyOf(row.queues, Math.min(2 * tie, TIES));
    }
    IntQueue queue = new IntQueue(pool);
    row.queues[tie] = queue;
    return queue;
  }

  @Override
  public boolean isEmpty() {
    return least == PRIORITIES;
  }

  @Override
  public double nextPriority() {
    return least;
  }

  /** The tie of the next node. */
  int nextTie() {
    Row row = Objects.requireNonNull(rows[least]);
    while (row.queues[row.leastTie] == null || row.queues[row.leastTie].isEmpty()) {
      row.leastTie++;
    }
    return row.leastTie;
  }

  @Override
  public int pop(int[] nodes, int most) {
    Row row = Objects.requireNonNull(rows[least]);
    int count = 0;
    while (count < most && row.size > 0) {
      int moved = Objects.requireNonNull(row.queues[nextTie()]).drain(nodes, count, most - count);
      count += moved;
      row.size -= moved;
    }
    if (row.size == 0) {
      row.leastTie = TIES;
      occupied.clear(least);
      int next = occupied.nextSetBit(least);
      least = next < 0 ? PRIORITIES : next;
    }
    return count;
  }

  @Override
  public IntStream inOrder() {
    return occupied.stream()
        .mapToObj(this::rowFor)
        .flatMap(row -> Arrays.stream(row.queues))
        .filter(Objects::nonNull)
        .flatMapToInt(IntQueue::stream);
  }

  @Override
  public long bytes() {
    return pool.bytes();
  }
}
