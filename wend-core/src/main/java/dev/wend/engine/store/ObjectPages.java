package dev.wend.engine.store;

/** A growing array of references. */
final class ObjectPages<T> extends Pages<Object[]> {
  ObjectPages() {
    super(Object.class, Integer.BYTES);
  }

  @SuppressWarnings("unchecked") // Only set() writes to the pages.
  T get(long index) {
    return (T) page(index)[offset(index)];
  }

  void set(long index, T value) {
    pageToWrite(index)[offset(index)] = value;
  }
}
