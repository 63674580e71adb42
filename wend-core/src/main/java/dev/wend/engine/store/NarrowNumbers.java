package dev.wend.engine.store;

/**
 * One number for each node, as a short code that the caller keeps. A small whole number is its own
 * code; any other goes to a side column, which takes no memory until it is first needed.
 */
final class NarrowNumbers {
  static final int BITS = 10;
  static final int MASK = (1 << BITS) - 1;
  private static final int IN_INTS = MASK - 1;
  private static final int IN_DOUBLES = MASK;

  private final IntPages ints = new IntPages();
  private final LongPages doubles = new LongPages();

  /** The code of a value that is not negative. */
  int encode(int node, double value) {
    int whole = (int) value;
    return whole == value && whole < IN_INTS ? whole : encodeWide(node, value);
  }

  private int encodeWide(int node, double value) {
    if ((int) value == value) {
      ints.set(node, (int) value);
      return IN_INTS;
    }
    doubles.set(node, Double.doubleToRawLongBits(value));
    return IN_DOUBLES;
  }

  double decode(int node, int code) {
    if (code < IN_INTS) {
      return code;
    }
    return code == IN_INTS ? ints.get(node) : Double.longBitsToDouble(doubles.get(node));
  }

  long bytes() {
    return ints.bytes() + doubles.bytes();
  }
}
