package dev.wend.engine.bestfirst;

import dev.wend.Plan;
import dev.wend.engine.Counters;
import dev.wend.engine.Loop;
import dev.wend.engine.Settings;
import dev.wend.engine.Task;
import dev.wend.engine.store.HashedStore;
import org.jspecify.annotations.Nullable;

/** Runs the best-first loop on one thread, and deals it out among shards once that will pay. */
final class SpreadingLoop<S, A> extends Loop<S, A> {
  /** Spreading has Java compile the loop anew, which takes about as long as this. */
  private static final long LONG_NANOS = 200_000_000;

  /** Expansions that take longer than this are worth sharing even a few at a time. */
  private static final long SLOW_EXPANSION_NANOS = 10_000;

  /** With quick expansions, a frontier of fewer nodes makes rounds too short to share. */
  private static final long WIDE_FRONTIER = 4000;

  /** Copying cannot be interrupted, and more than this would take too long. */
  private static final long MOST_BYTES_TO_COPY = 256L << 20;

  private final BestFirst method;
  private Loop<S, A> running;
  private @Nullable BestFirstLoop<S, A> whole;
  private long nanos;
  private double priorityBefore;

  private SpreadingLoop(Task<S, A> task, BestFirst method, BestFirstLoop<S, A> whole) {
    super(task);
    this.method = method;
    this.whole = whole;
    this.running = whole;
  }

  /** The loop itself, if it is one that cannot spread. */
  static <S, A> Loop<S, A> around(BestFirstLoop<S, A> loop, Task<S, A> task, BestFirst method) {
    boolean canSpread =
        method.allowsBatches()
            && loop.tree.hasOneNodePerState()
            && loop.tree.states instanceof HashedStore
            && !task.settings().limitsSuccessors()
            && !task.audience().isPresent();
    return canSpread ? new SpreadingLoop<>(task, method, loop) : loop;
  }

  @Override
  public void begin() {
    running.begin();
  }

  @Override
  public void advance(int steps) {
    if (whole == null) {
      running.advance(steps);
    } else {
      advanceAlone(whole, steps);
    }
    if (running.hasEnded()) {
      end(running.stoppedBy());
    }
  }

  private void advanceAlone(BestFirstLoop<S, A> loop, int steps) {
    Settings settings = task.settings();
    int threads =
        settings.isLong(task.counters().expanded, wouldGain(loop)) ? settings.threads() : 1;
    priorityBefore = loop.highestPriorityTaken;
    if (threads > 1 && hasRoomForACopy(loop.bytes())) {
      while (!loop.batch.isEmpty() && !loop.hasEnded()) {
        loop.advance(1);
      }
      if (!loop.hasEnded()) {
        running = new ShardedLoop<>(task, method, loop, threads);
        whole = null;
      }
    } else {
      long began = System.nanoTime();
      loop.advance(steps);
      nanos += System.nanoTime() - began;
    }
  }

  private boolean wouldGain(BestFirstLoop<S, A> loop) {
    Counters counters = task.counters();

    if (nanos < LONG_NANOS) {
      return false;
    }
    // A search that follows one path at a constant priority has nothing to share out.
    boolean dives = loop.batch.isSingle() && loop.highestPriorityTaken == priorityBefore;
    boolean isSlow = nanos > SLOW_EXPANSION_NANOS * counters.expanded;
    return isSlow
        ? counters.waiting > 1 && !loop.batch.dives()
        : !dives && counters.waiting >= WIDE_FRONTIER;
  }

  private boolean hasRoomForACopy(long bytes) {
    long room = Math.min(task.limits().memory(), Runtime.getRuntime().maxMemory() / 2);
    return bytes <= Math.min(room / 3, MOST_BYTES_TO_COPY);
  }

  @Override
  protected double boundIfAdmissible() {
    return running.lowerBound();
  }

  @Override
  public Plan<S, A> closest() {
    return running.closest();
  }

  @Override
  public long bytes() {
    return running.bytes();
  }

  @Override
  public void shed() {
    running.end(stoppedBy());
    running.shed();
  }
}
