package dev.wend.engine.disk;

import dev.wend.engine.layer.Expander;

/** What one thread needs of its own. */
final class Worker {
  private static final long SHORTEST_SLICE_NANOS = 1_000_000;
  private static final long LONGEST_SLICE_NANOS = 8_000_000;

  final Expander<?> rules;
  final Desk desk;
  final Outbox outbox;

  /** How many states it takes at once: few enough that even slow rules stop promptly. */
  int slice = 8;

  Worker(Job<?> job, BlockFiles files, Sizes sizes) {
    this.rules = job.newExpander();
    this.desk = new Desk(files, sizes, rules.width());
    this.outbox = new Outbox(job, desk);
  }

  /** Learns from the time that so many states took. */
  void took(int states, long nanos) {
    if (nanos > LONGEST_SLICE_NANOS) {
      slice = Math.max(1, slice / 2);
    } else if (nanos < SHORTEST_SLICE_NANOS && states == slice) {
      slice *= 2;
    }
  }
}
