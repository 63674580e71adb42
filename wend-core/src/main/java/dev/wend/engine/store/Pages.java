package dev.wend.engine.store;

import java.lang.reflect.Array;
import java.util.Arrays;

/**
 * An array that grows a page at a time, so that it is never copied and needs no contiguous memory.
 * The first page starts small and doubles, so that a small search allocates little.
 *
 * @param <P> the array type of a page
 */
abstract class Pages<P> {
  /** Small enough that G1 never treats a page as humongous. */
  private static final int SHIFT = 14;

  private static final int PAGE_LENGTH = 1 << SHIFT;
  private static final int FIRST_LENGTH = 32;

  private final Class<?> elementType;
  private final int elementBytes;
  private Object[] pages = new Object[1];
  private long capacity;

  Pages(Class<?> elementType, int elementBytes) {
    this.elementType = elementType;
    this.elementBytes = elementBytes;
  }

  @SuppressWarnings("unchecked") // Every page is made from the element type.
  final P page(long index) {
    return (P) pages[(int) (index >>> SHIFT)];
  }

  final P pageToWrite(long index) {
    if (index >= capacity) {
      growToHold(index);
    }
    return page(index);
  }

  static int offset(long index) {
    return (int) index & (PAGE_LENGTH - 1);
  }

  private void growToHold(long index) {
    while (index >= capacity) {
      if (capacity < PAGE_LENGTH) {
        int length = Math.max(FIRST_LENGTH, 2 * (int) capacity);
        Object larger = Array.newInstance(elementType, length);
        if (capacity > 0) {
          System.arraycopy(pages[0], 0, larger, 0, (int) capacity);
        }
        pages[0] = larger;
        capacity = length;
      } else {
        int count = (int) (capacity >>> SHIFT);
        if (count == pages.length) {
          pages = Arrays.copyOf(pages, 2 * count);
        }
        pages[count] = Array.newInstance(elementType, PAGE_LENGTH);
        capacity += PAGE_LENGTH;
      }
    }
  }

  public final long bytes() {
    return capacity * elementBytes;
  }
}
