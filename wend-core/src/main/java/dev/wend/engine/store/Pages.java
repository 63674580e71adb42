package dev.wend.engine.store;

import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * An array that grows a page at a time, so that it is never copied and needs no contiguous memory.
 * The first page starts small and doubles, so that a small search allocates little. A subclass
 * holds the pages under their own type, which spares every access a cast.
 *
 * @param <P> the array type of a page
 */
abstract class Pages<P> {
  /** Small enough that G1 never treats a page as humongous. */
  private static final int SHIFT = 14;

  private static final int PAGE_LENGTH = 1 << SHIFT;
  private static final int FIRST_LENGTH = 32;

  private final int elementBytes;
  long capacity;

  Pages(int elementBytes) {
    this.elementBytes = elementBytes;
  }

  static int page(long index) {
    return (int) (index >>> SHIFT);
  }

  static int offset(long index) {
    return (int) index & (PAGE_LENGTH - 1);
  }

  /** The table of pages with room for {@code index}, which may be a new table. */
  final P[] grown(P[] pages, long index, IntFunction<P> newPage) {
    P[] table = pages;
    while (index >= capacity) {
      if (capacity < PAGE_LENGTH) {
        int length = Math.max(FIRST_LENGTH, 2 * (int) capacity);
        P larger = newPage.apply(length);
        if (capacity > 0) {
          System.arraycopy(table[0], 0, larger, 0, (int) capacity);
        }
        table[0] = larger;
        capacity = length;
      } else {
        if (page(capacity) == table.length) {
          table = Arrays.copyOf(table, 2 * table.length);
        }
        table[page(capacity)] = newPage.apply(PAGE_LENGTH);
        capacity += PAGE_LENGTH;
      }
    }
    return table;
  }

  public final long bytes() {
    return capacity * elementBytes;
  }
}
