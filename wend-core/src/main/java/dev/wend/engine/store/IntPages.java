package dev.wend.engine.store;

/** A growing array of {@code int}. */
public final class IntPages extends Pages<int[]> {
  public IntPages() {
    super(int.class, Integer.BYTES);
  }

  public int get(long index) {
    return page(index)[offset(index)];
  }

  public void set(long index, int value) {
    pageToWrite(index)[offset(index)] = value;
  }
}
