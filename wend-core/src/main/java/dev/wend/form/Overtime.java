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
  private static final ThreadLocal<@Nullable BooleanSupplier> MUST_STOP = new ThreadLocal<>();

  /** How long one step may always take, so that an ordinary one is never given up. */
  public static final long GRACE_NANOS = 50_000_000;

  private static final int ITEMS_PER_CHECK = 64;

  private Overtime() {}

  /**
   * Leaves the innermost search or {@link #attempt} on this thread if that must stop, by throwing
   * an {@link Error} for it to catch. So keep nothing that is half made.
   */
  public static void check() {
    BooleanSupplier mustStop = MUST_STOP.get();
    if (mustStop != null && mustStop.getAsBoolean()) {
      throw new GivenUp();
    }
  }

  /** As {@link #check}, for every 64th of many small items, counted from 0. */
  public static void check(int item) {
    if ((~item & (ITEMS_PER_CHECK - 1)) == 0) {
      check();
    }
  }

  /** What {@code work} gives, or nothing if it came to a {@link #check} while it had to stop. */
  public static <T> Optional<T> attempt(BooleanSupplier mustStop, Supplier<T> work) {
    BooleanSupplier outer = MUST_STOP.get();
    MUST_STOP.set(mustStop);
    try {
      return Optional.of(work.get());
    } catch (GivenUp overdue) {
      return Optional.empty();
    } finally {
      MUST_STOP.set(outer);
    }
  }

  private static final class GivenUp extends Error {
    private static final long serialVersionUID = 1;

    GivenUp() {
      super(null, null, false, false);
    }
  }
}
