package dev.wend.problems;

/** Counts work by the memory that it takes, which no load on the machine can change. */
public final class Allocation {
  private Allocation() {}

  public static long bytesDuring(Runnable work) {
    var threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
