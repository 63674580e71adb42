package dev.wend.engine.frontier;

import dev.wend.Costs;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Any priorities, in the order of a {@link Heap}, and in near constant time while they rise
 * steadily. The range of priorities is cut into equal <em>days</em>. Only today's entries and any
 * earlier ones are in the heap; a later one waits in the unsorted list of its day. The days form a
 * ring, and are made twice as long whenever a priority lies further ahead than the ring reaches.
 */
final class Calendar implements Frontier {
  private static final int DAYS = 1 << 10;

  /** A heap this small needs no help. */
  private static final int SMALL = 48;

  private static final int END = 0;

  private final IntPredicate isLive;

  /** Empty only when the lists are too. */
  private Heap due = new Heap();

  /** A power of two, or 0 until there are days. */
  private double daysPerUnit;

  private long today;
  private long divideAt = SMALL;
  private int[] firstOfDay = {};
  private long[] busyDays = {};

  /** The two words of each listed entry, from 1 on. */
  private long[] words = {};

  private int[] next = {};
  private int firstSpare = END;
  private int used = 1;
  private int listed;

  Calendar(IntPredicate isLive) {
    this.isLive = isLive;
  }

  @Override
  public void push(int node, double priority, double tie) {
    long key = Heap.key(priority);
    if (dayOf(key) - today >= DAYS) {
      reach(key);
    }
    file(key, Heap.rest(node, tie));
    if (daysPerUnit == 0 && due.size() >= divideAt) {
      divide();
    }
  }

  private void reach(long key) {
    if (due.isEmpty()) {
      today = dayOf(key);
    }
    while (dayOf(key) - today >= DAYS) {
      lengthenDays();
    }
  }

  private long dayOf(long key) {
    return (long) (Double.longBitsToDouble(key) * daysPerUnit);
  }

  private void file(long key, long rest) {
    long day = dayOf(key);
    if (day <= today || due.isEmpty()) {
      today = Math.max(today, day);
      due.push(key, rest);
      return;
    }
    int entry = firstSpare;
    if (entry == END) {
      entry = newEntry();
    } else {
      firstSpare = next[entry];
    }
    int place = (int) day & (DAYS - 1);
    words[2 * entry] = key;
    words[2 * entry + 1] = rest;
    next[entry] = firstOfDay[place];
    firstOfDay[place] = entry;
    busyDays[place >>> 6] |= 1L << place;
    listed++;
  }

  private int newEntry() {
    if (used >= next.length) {
      int length = Heap.moreThan(Math.max(used, 64));
      words = Arrays.copyOf(words, 2 * length);
      next = Arrays.copyOf(next, length);
    }
    return used++;
  }

  /** Fits the ring to the priorities so far, if they differ. */
  private void divide() {
    double least = due.nextPriority();
    double span = 0;
    for (int entry = 0; entry < due.size(); entry++) {
      span = Math.max(span, Double.longBitsToDouble(due.keyAt(entry)) - least);
    }
    divideAt *= 2;
    if (span > Costs.slack(least) && span >= Float.MIN_NORMAL && span <= Float.MAX_VALUE) {
      daysPerUnit = Math.scalb(DAYS / 4.0, -Math.getExponent(span));
      firstOfDay = new int[DAYS];
      busyDays = new long[DAYS / Long.SIZE];
      today = dayOf(Heap.key(least));
      Heap all = due;
      due = new Heap();
      for (int entry = 0; entry < all.size(); entry++) {
        file(all.keyAt(entry), all.restAt(entry));
      }
    }
  }

  private void lengthenDays() {
    int all = END;
    while (listed > 0) {
      for (int entry = takeList(nextBusyPlace()); entry != END; listed--) {
        int following = next[entry];
        next[entry] = all;
        all = entry;
        entry = following;
      }
    }
    daysPerUnit /= 2;
    today /= 2;
    fileAgain(all);
  }

  @Override
  public int pop(int[] nodes, int most) {
    int count = due.pop(nodes, most);
    while (due.isEmpty() && listed > 0) {
      int place = nextBusyPlace();
      today += (place - today) & (DAYS - 1);
      for (int entry = takeList(place); entry != END; entry = spare(entry)) {
        if (isLive.test((int) words[2 * entry + 1])) {
          due.push(words[2 * entry], words[2 * entry + 1]);
        }
        listed--;
      }
    }
    return count;
  }

  private void fileAgain(int list) {
    for (int entry = list; entry != END; ) {
      int following = spare(entry);
      file(words[2 * entry], words[2 * entry + 1]);
      entry = following;
    }
  }

  /** Frees an entry and returns the one after it. */
  private int spare(int entry) {
    int following = next[entry];
    next[entry] = firstSpare;
    firstSpare = entry;
    return following;
  }

  private int nextBusyPlace() {
    int index = ((int) today & (DAYS - 1)) >>> 6;
    long busy = busyDays[index] & (-1L << today);
    while (busy == 0) {
      index = (index + 1) & (DAYS / Long.SIZE - 1);
      busy = busyDays[index];
    }
    return index * Long.SIZE + Long.numberOfTrailingZeros(busy);
  }

  private int takeList(int place) {
    int first = firstOfDay[place];
    firstOfDay[place] = END;
    busyDays[place >>> 6] &= ~(1L << place);
    return first;
  }

  @Override
  public boolean isEmpty() {
    return due.isEmpty();
  }

  @Override
  public double nextPriority() {
    return due.nextPriority();
  }

  @Override
  public IntStream inOrder() {
    Heap all = due.copy();
    for (int first : firstOfDay) {
      for (int entry = first; entry != END; entry = next[entry]) {
        all.push(words[2 * entry], words[2 * entry + 1]);
      }
    }
    return all.inOrder();
  }

  @Override
  public long bytes() {
    return due.bytes() + (long) next.length * (2 * Long.BYTES + Integer.BYTES);
  }
}
