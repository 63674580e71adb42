package dev.wend.engine.store;

/** A growing array of {@code long}. */
public final class LongPages extends Pages<long[]> {
  public LongPages() {
    super(long.class, Long.BYTES);
  }

  public long get(long index) {
    return page(index)[offset(index)];
  }

  public void set(long index, long value) {
    pageToWrite(index)[offset(index)] = value;
  }
}
