package dev.wend.engine.frontier;

import dev.wend.Costs;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Any priorities, in the order of a {@link Heap}, and in near constant time while they rise
 * steadily. The range of priorities is cut into equal <em>days</em>. Only today's entries and any
 * earlier ones are in order; a later one waits in the unsorted list of its day. The days form a
 * ring, and are made twice as long whenever a priority lies further ahead than the ring reaches.
 *
 * <p>A push is inlined into the search's innermost loop, where even a rare call costs registers. So
 * an entry that needs any work goes into an inbox, which is emptied before the next is taken.
 */
final class Calendar implements Frontier {
  private static final int DAYS = 1 << 10;

  /** So few entries need no days. */
  private static final int FEW = 48;

  private static final int SPARE_ENTRIES = 12;
  private static final int END = 0;

  private final IntPredicate isLive;
  private Agenda due = new Agenda();

  /** A power of two, or 0 until there are days. */
  private double daysPerUnit;

  private long today;
  private long divideAt = FEW;
  private int[] firstOfDay = {};
  private long[] busyDays = {};

  /** The two words of each listed entry, from 1 on. */
  private long[] words = {};

  private int[] next = {END};
  private int inbox = END;
  private int firstSpare = END;

  /** How many entries are in the lists of days or in the inbox. */
  private int listed;

  Calendar(IntPredicate isLive) {
    this.isLive = isLive;
    grow();
  }

  @Override
  public void push(int node, double priority, double tie) {
    long key = Heap.key(priority);
    long rest = Heap.rest(node, tie);
    long day = dayOf(key);
    if (day <= today && due.offerFirst(key, rest)) {
      return;
    }
    if (firstSpare == END) {
      grow();
    }
    int entry = firstSpare;
    firstSpare = next[entry];
    words[2 * entry] = key;
    words[2 * entry + 1] = rest;
    listed++;
    if (day > today && day - today < DAYS) {
      list(entry, day);
    } else {
      next[entry] = inbox;
      inbox = entry;
    }
  }

  private long dayOf(long key) {
    return (long) (Double.longBitsToDouble(key) * daysPerUnit);
  }

  private void list(int entry, long day) {
    int place = (int) day & (DAYS - 1);
    next[entry] = firstOfDay[place];
    firstOfDay[place] = entry;
    busyDays[place >>> 6] |= 1L << place;
  }

  private void grow() {
    int before = next.length;
    int length = Math.max(2 * SPARE_ENTRIES, Heap.moreThan(before));
    words = Arrays.copyOf(words, 2 * length);
    next = Arrays.copyOf(next, length);
    for (int entry = before; entry < length - 1; entry++) {
      next[entry] = entry + 1;
    }
    next[length - 1] = firstSpare;
    firstSpare = before;
  }

  /** Sees to it that the next entry, if there is one, is due. */
  private void settle() {
    if (inbox != END) {
      emptyInbox();
    }
    if (due.isEmpty()) {
      turn();
    }
  }

  /** Goes on to the next day that has a live entry. */
  private void turn() {
    while (due.isEmpty() && listed > 0) {
      int place = nextBusyPlace();
      today += (place - today) & (DAYS - 1);
      for (int entry = takeList(place); entry != END; entry = free(entry)) {
        if (isLive.test((int) words[2 * entry + 1])) {
          due.push(words[2 * entry], words[2 * entry + 1]);
        }
      }
    }
  }

  private void emptyInbox() {
    while (inbox != END) {
      int entry = inbox;
      long day = dayOf(words[2 * entry]);
      if (day <= today) {
        due.push(words[2 * entry], words[2 * entry + 1]);
        inbox = free(entry);
      } else if (day - today < DAYS) {
        inbox = next[entry];
        list(entry, day);
      } else {
        reachFurther();
      }
    }
    if (daysPerUnit == 0 && due.size() >= divideAt) {
      divide();
    }
  }

  /** Moves the ring on if nothing holds it back, or else makes its days longer. */
  private void reachFurther() {
    for (int word = 0; word < busyDays.length; word++) {
      while (busyDays[word] != 0) {
        int entry = takeList(word * Long.SIZE + Long.numberOfTrailingZeros(busyDays[word]));
        while (entry != END) {
          int following = next[entry];
          next[entry] = inbox;
          inbox = entry;
          entry = following;
        }
      }
    }
    long least = Long.MAX_VALUE;
    long most = 0;
    for (int entry = inbox; entry != END; entry = next[entry]) {
      least = Math.min(least, words[2 * entry]);
      most = Math.max(most, words[2 * entry]);
    }
    today = due.isEmpty() ? Math.max(today, dayOf(least)) : today;
    // With room to spare, so that this is seldom needed.
    while (dayOf(most) - today >= DAYS / 2 || dayOf(most) == Long.MAX_VALUE) {
      daysPerUnit /= 2;
      today /= 2;
    }
  }

  /** Fits the ring to the priorities so far, if they differ. */
  private void divide() {
    Heap all = due.copy();
    double least = all.nextPriority();
    double span = 0;
    for (int entry = 0; entry < all.size(); entry++) {
      span = Math.max(span, Double.longBitsToDouble(all.keyAt(entry)) - least);
    }
    divideAt *= 2;
    if (span > Costs.slack(least) && span >= Float.MIN_NORMAL && span <= Float.MAX_VALUE) {
      daysPerUnit = Math.scalb(DAYS / 4.0, -Math.getExponent(span));
      firstOfDay = new int[DAYS];
      busyDays = new long[DAYS / Long.SIZE];
      today = dayOf(Heap.key(least));
      due = new Agenda();
      for (int entry = 0; entry < all.size(); entry++) {
        long rest = all.restAt(entry);
        push((int) rest, Double.longBitsToDouble(all.keyAt(entry)), Heap.tieOf(rest));
      }
      emptyInbox();
    }
  }

  @Override
  public int pop(int[] nodes, int most) {
    if (next.length - listed < SPARE_ENTRIES) {
      grow();
    }
    settle();
    return due.pop(nodes, most);
  }

  /** Frees an entry and returns the one after it. */
  private int free(int entry) {
    int following = next[entry];
    next[entry] = firstSpare;
    firstSpare = entry;
    listed--;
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
    settle();
    return due.isEmpty();
  }

  @Override
  public double nextPriority() {
    settle();
    return due.nextPriority();
  }

  @Override
  public IntStream inOrder() {
    Heap all = due.copy();
    IntStream.concat(IntStream.of(inbox), Arrays.stream(firstOfDay))
        .flatMap(first -> IntStream.iterate(first, entry -> entry != END, entry -> next[entry]))
        .forEach(entry -> all.push(words[2 * entry], words[2 * entry + 1]));
    return all.inOrder();
  }

  @Override
  public long bytes() {
    return due.bytes() + (long) next.length * (2 * Long.BYTES + Integer.BYTES);
  }
}
