package dev.wend.engine;

import dev.wend.form.Overtime;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Threads that work in rounds. The calling thread is worker 0, and a round returns only when every
 * worker has, so no work goes on between rounds and each round sees all that the last one wrote.
 *
 * <p>Waking a thread takes as long as a short round, so a helper that has finished waits a moment
 * for the next round before it goes back to the pool. A crew needs no closing.
 *
 * <p>When the caller is due for {@link Overtime}, so are its helpers.
 */
public final class Crew {
  private static final ExecutorService HELPERS = Executors.newCachedThreadPool(Crew::newHelper);

  /** How long a thread waits on its core, and after that how long it offers the core to others. */
  private static final long SPIN_NANOS = 20_000;

  private static final long LINGER_NANOS = 1_000_000;

  private final int size;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** 1 for each worker whose helper is at work or lingering. */
  private final AtomicIntegerArray present;

  private volatile @Nullable Round current;

  public Crew(int size) {
    this.size = size;
    this.present = new AtomicIntegerArray(size);
  }

  private static Thread newHelper(Runnable work) {
    Thread thread = new Thread(work, "wend-worker");
    thread.setDaemon(true);
    return thread;
  }

  public int size() {
    return size;
  }

  /** Whether a worker has thrown, so that the others should return at once. */
  public boolean hasFailed() {
    return failure.get() != null;
  }

  /** Gives each worker its number, waits for them all, and throws what the first to fail threw. */
  public void round(IntConsumer work) {
    Round round = open(work);
    round.attempt(0);
    close(round);
  }

  /**
   * As {@link #round}, for parts that never wait for one another. The caller also does any part
   * that its helper has not begun, so that a busy machine does not hold the round up.
   */
  public void share(IntConsumer work) {
    Round round = open(work);
    for (int part = 0; part < size; part++) {
      round.attempt(part);
    }
    close(round);
  }

  private Round open(IntConsumer work) {
    Round round = new Round(work);
    current = round;
    for (int worker = 1; worker < size; worker++) {
      if (present.compareAndSet(worker, 0, 1)) {
        summon(worker, round);
      }
    }
    return round;
  }

  private void summon(int worker, Round round) {
    try {
      HELPERS.execute(() -> serve(worker));
    } catch (OutOfMemoryError noMoreThreads) {
      failure.compareAndSet(null, noMoreThreads);
      present.set(worker, 0);
      round.attempt(worker);
    }
  }

  private void close(Round round) {
    for (long since = System.nanoTime(); round.unfinished.get() > 0; ) {
      if (!linger(since)) {
        round.noteOvertime();
        LockSupport.parkNanos(this, LINGER_NANOS);
      }
    }
    // The work may hold a whole search, which a lingering helper must not keep alive.
    current = null;
    Throwable thrown = failure.get();
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException fault ? fault : new IllegalStateException(thrown);
    }
    if (round.helperGaveUp) {
      Overtime.check();
    }
  }

  private void serve(int worker) {
    do {
      long since = System.nanoTime();
      do {
        Round round = current;
        if (round != null && round.attempt(worker)) {
          since = System.nanoTime();
        }
      } while (linger(since));
      present.set(worker, 0);
      // A round that opened just now may have counted on this helper.
    } while (isWanted(worker) && present.compareAndSet(worker, 0, 1));
  }

  private boolean isWanted(int worker) {
    Round round = current;
    return round != null && round.begun.get(worker) == 0;
  }

  /** Lets a moment pass, unless the wait has been too long to keep a core for. */
  private static boolean linger(long since) {
    long waited = System.nanoTime() - since;
    if (waited < SPIN_NANOS) {
      Thread.onSpinWait();
    } else {
      offerCore();
    }
    return waited < LINGER_NANOS;
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on it.
  private static void offerCore() {
    Thread.yield();
  }

  private final class Round {
    final AtomicIntegerArray begun = new AtomicIntegerArray(size);
    final AtomicInteger unfinished = new AtomicInteger(size);
    private final Thread caller = Thread.currentThread();
    private final IntConsumer work;
    private volatile boolean isOverdue;
    volatile boolean helperGaveUp;

    Round(IntConsumer work) {
      this.work = work;
    }

    /** Passes the caller's overtime on. Its condition may be the user's, and may throw. */
    void noteOvertime() {
      try {
        isOverdue = Overtime.isDue();
      } catch (Throwable thrown) {
        failure.compareAndSet(null, thrown);
      }
    }

    /** Does a worker's part unless another thread has begun it, and says whether it did. */
    boolean attempt(int worker) {
      if (begun.get(worker) != 0 || !begun.compareAndSet(worker, 0, 1)) {
        return false;
      }
      boolean isCaller = caller.equals(Thread.currentThread());
      try {
        if (!hasFailed()) {
          doPart(worker, isCaller);
        }
      } catch (Throwable thrown) {
        failure.compareAndSet(null, thrown);
      }
      if (unfinished.decrementAndGet() == 0 && !isCaller) {
        LockSupport.unpark(caller);
      }
      return true;
    }

    private void doPart(int worker, boolean isCaller) {
      if (isCaller) {
        work.accept(worker);
      } else if (!Overtime.completes(() -> isOverdue, () -> work.accept(worker))) {
        helperGaveUp = true;
      }
    }
  }
}
