package dev.wend;

/** Checks the numbers in a method's options. */
final class Require {
  private Require() {}

  static void atLeast(long least, long value, String name) {
    that(value >= least, name, least + " or more", value);
  }

  static void that(boolean valid, String name, String range, Object value) {
    if (!valid) {
      throw new IllegalArgumentException("The " + name + " must be " + range + ", not " + value);
    }
  }
}
