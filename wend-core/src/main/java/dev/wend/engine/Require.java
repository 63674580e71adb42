package dev.wend.engine;

/** Checks the numbers in a method's options. */
public final class Require {
  private Require() {}

  public static void atLeast(long least, long value, String name) {
    that(value >= least, name, least + " or more", value);
  }

  public static void that(boolean valid, String name, String range, Object value) {
    if (!valid) {
      throw new IllegalArgumentException("The " + name + " must be " + range + ", not " + value);
    }
  }
}
