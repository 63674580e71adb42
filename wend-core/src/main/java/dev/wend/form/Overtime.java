package dev.wend.form;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A way out of work that is too slow to wait for. A search attends to its time limit and to
 * cancellation between steps. Code that may take seconds within one step, such as a heuristic's
 * first survey of a huge instance, calls {@link #check} every millisecond or so.
 */
public final class Overtime {
  private static final ThreadLocal<@Nullable Attempt> INNERMOST = new ThreadLocal<>();

  /** How long one step may always take, so that an ordinary one is never given up. */
  public static final long GRACE_NANOS = 50_000_000;

  private static final int ITEMS_PER_CHECK = 64;

  private Overtime() {}

  /**
   * Leaves the innermost search or {@link #attempt} on this thread if that must stop, by throwing
   * an {@link Error} for it to catch. So keep nothing that is half made.
   */
  public static void check() {
    Attempt attempt = INNERMOST.get();
    if (attempt != null && attempt.isDue()) {
      attempt.gaveUp = true;
      throw new GivenUp();
    }
  }

  /** Whether {@link #check} would throw. Once it would, that stays so. */
  public static boolean isDue() {
    Attempt attempt = INNERMOST.get();
    return attempt != null && attempt.isDue();
  }

  /** As {@link #check}, for every 64th of many small items, counted from 0. */
  public static void check(int item) {
    if ((~item & (ITEMS_PER_CHECK - 1)) == 0) {
      check();
    }
  }

  /**
   * What {@code work} gives, or nothing if it came to a {@link #check} while it had to stop, even
   * if it caught the error.
   */
  public static <T> Optional<T> attempt(BooleanSupplier mustStop, Supplier<T> work) {
    Attempt outer = INNERMOST.get();
    Attempt attempt = new Attempt(mustStop);
    INNERMOST.set(attempt);
    try {
      T result = work.get();
      return attempt.gaveUp ? Optional.empty() : Optional.of(result);
    } catch (GivenUp | RuntimeException thrown) {
      if (!attempt.gaveUp) {
        throw thrown;
      }
      return Optional.empty();
    } finally {
      INNERMOST.set(outer);
    }
  }

  /** As {@link #attempt}, for work that gives nothing. Returns whether it was completed. */
  public static boolean completes(BooleanSupplier mustStop, Runnable work) {
    Supplier<Boolean> done =
        () -> {
          work.run();
          return true;
        };
    return attempt(mustStop, done).isPresent();
  }

  private static final class Attempt {
    private final BooleanSupplier mustStop;
    private boolean due;
    boolean gaveUp;

    Attempt(BooleanSupplier mustStop) {
      this.mustStop = mustStop;
    }

    boolean isDue() {
      due = due || mustStop.getAsBoolean();
      return due;
    }
  }

  private static final class GivenUp extends Error {
    private static final long serialVersionUID = 1;

    GivenUp() {
      super(null, null, false, false);
    }
  }
}
