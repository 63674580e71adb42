package dev.wend.engine.disk;

import dev.wend.engine.layer.Expander;
import dev.wend.engine.layer.KeyBlock;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * A bit for each rank, where memory has room for that. A breadth-first search then drops repeats as
 * it makes them, and has far less to sort. It is never saved: the closed layers fill it again.
 */
final class Seen {
  private static final int BATCH = 512;

  private final AtomicLongArray bits;
  private final Iterator<Block> unmarked;
  private final boolean isShared;

  /** A table that is to be filled from {@code closed}, at a moment when nothing is waiting. */
  Seen(long ranks, List<Closed.Pile> closed, boolean isShared) {
    this.isShared = isShared;
    this.bits = new AtomicLongArray(Math.toIntExact(bytes(ranks) / Long.BYTES));
    this.unmarked =
        closed.stream().flatMap(pile -> pile.shelf().blocks().stream()).toList().iterator();
  }

  static long bytes(long ranks) {
    return (ranks / Long.SIZE + 1) * Long.BYTES;
  }

  boolean isFilled() {
    return !unmarked.hasNext();
  }

  void fillFromNextBlock(Desk desk) {
    KeyBlock keys = desk.keysOf(unmarked.next());
    long[] key = new long[1];
    for (int index = 0; index < keys.size(); index++) {
      keepUnseen(keys.get(index, key), 1);
    }
  }

  /** Sets bits of a word, and returns those that this call was the one to set. */
  private long mark(int word, long wanted) {
    long old = bits.getPlain(word);
    while ((wanted & ~old) != 0 && !bits.compareAndSet(word, old, old | wanted)) {
      old = bits.get(word);
    }
    return wanted & ~old;
  }

  /** Marks the ranks, moves those that were new to the front, and counts them. */
  private int keepUnseen(long[] ranks, int count) {
    int kept = 0;
    for (int index = 0; index < count; index++) {
      long rank = ranks[index];
      long old = bits.getPlain((int) (rank >>> 6));
      bits.setPlain((int) (rank >>> 6), old | 1L << rank);
      ranks[kept] = rank;
      kept += (int) (~old >>> rank) & 1;
    }
    return kept;
  }

  private int keepUnseenTogether(long[] ranks, int count) {
    // With no branch and no atomic step in this loop, its cache misses overlap.
    int unseen = 0;
    for (int index = 0; index < count; index++) {
      long rank = ranks[index];
      ranks[unseen] = rank;
      unseen += (int) (~bits.getPlain((int) (rank >>> 6)) >>> rank) & 1;
    }
    int kept = 0;
    for (int index = 0, end; index < unseen; index = end) {
      // Neighbours often share a word, and then one atomic step serves them all.
      int word = (int) (ranks[index] >>> 6);
      long wanted = 0;
      for (end = index; end < unseen && ranks[end] >>> 6 == word; end++) {
        wanted |= 1L << ranks[end];
      }
      for (long won = mark(word, wanted); won != 0; won &= won - 1) {
        ranks[kept++] = (long) word << 6 | Long.numberOfTrailingZeros(won);
      }
    }
    return kept;
  }

  /** Passes on to one worker's outbox the successors that nobody has seen. */
  final class Filter implements Expander.Sink {
    private final Outbox outbox;
    private final long[] batch = new long[BATCH];
    private int batched;

    Filter(Outbox outbox) {
      this.outbox = outbox;
    }

    @Override
    public void add(long[] successor, double cost, double estimate) {
      batch[batched++] = successor[0];
      if (batched == BATCH) {
        flush();
      }
    }

    void flush() {
      int count = isShared ? keepUnseenTogether(batch, batched) : keepUnseen(batch, batched);
      outbox.addRanks(batch, count);
      batched = 0;
    }
  }
}
