package dev.wend.engine;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/**
 * Tells when live data has all but filled the heap, so that a search can stop before the collector
 * thrashes and before some other thread meets an {@link OutOfMemoryError}.
 */
final class HeapWatch {
  /** No collector's long-lived pool can be nearly full while the heap is emptier than this. */
  private static final double WORTH_A_LOOK = 0.5;

  private static final double WORTH_A_COLLECTION = 0.88;
  private static final double FULL = 0.84;

  private HeapWatch() {}

  static boolean isNearlyFull() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() - runtime.freeMemory() < WORTH_A_LOOK * runtime.maxMemory()
        || longLivedShare() < WORTH_A_COLLECTION) {
      return false;
    }
    // The pool may be full of an earlier search's garbage.
    System.gc();
    return longLivedShare() > FULL;
  }

  private static double longLivedShare() {
    double share = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      // Of the heap's pools, only those for long-lived objects support a threshold.
      if (pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported()) {
        MemoryUsage usage = pool.getUsage();
        share = Math.max(share, (double) usage.getUsed() / usage.getMax());
      }
    }
    return share;
  }
}
