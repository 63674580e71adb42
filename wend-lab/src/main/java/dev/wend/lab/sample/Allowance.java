package dev.wend.lab.sample;

import java.util.function.BooleanSupplier;

/** How much of a space may be held in a map. */
record Allowance(int states, BooleanSupplier stop) {
  private static final int LOOK_EVERY = 1024;

  /** Large states fill the heap long before there are too many of them. */
  boolean isSpentAt(int held) {
    return held >= states || (held % LOOK_EVERY == 0 && (stop.getAsBoolean() || isHeapHalfFull()));
  }

  private static boolean isHeapHalfFull() {
    if (!usesHalf(Runtime.getRuntime())) {
      return false;
    }
    System.gc();
    return usesHalf(Runtime.getRuntime());
  }

  private static boolean usesHalf(Runtime runtime) {
    return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2;
  }
}
