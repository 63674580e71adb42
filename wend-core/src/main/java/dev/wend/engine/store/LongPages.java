package dev.wend.engine.store;

/** A growing array of {@code long}. */
public final class LongPages extends Pages<long[]> {
  private long[][] pages = new long[1][];

  public LongPages() {
    super(Long.BYTES);
  }

  public long get(long index) {
    return pages[page(index)][offset(index)];
  }

  public void set(long index, long value) {
    if (index >= capacity) {
      pages = grown(pages, index, long[]::new);
    }
    pages[page(index)][offset(index)] = value;
  }

  /** Sets bits in an element that has been written before. */
  void or(long index, long bits) {
    pages[page(index)][offset(index)] |= bits;
  }

  /** A copy that shares the pages, from which other threads can read what has been set so far. */
  LongPages snapshot() {
    LongPages copy = new LongPages();
    copy.pages = pages.clone();
    copy.capacity = capacity;
    return copy;
  }
}
