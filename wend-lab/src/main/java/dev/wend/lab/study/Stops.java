package dev.wend.lab.study;

import dev.wend.Reason;
import dev.wend.Result;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** What ended a run early. */
final class Stops {
  private Stops() {}

  static Optional<Reason> of(Result<?, ?> result) {
    if (result instanceof Result.Solved<?, ?> solved) {
      return solved.stoppedBy();
    }
    return result instanceof Result.Undecided<?, ?> undecided
        ? Optional.of(undecided.reason())
        : Optional.empty();
  }

  /** A limit or a cancellation, as against a method that ran its course. */
  static Optional<Reason> imposedOn(Result<?, ?> result) {
    return of(result)
        .filter(reason -> reason != Reason.STUCK && reason != Reason.UNPROVED_DEAD_ENDS);
  }

  static String name(Reason reason) {
    return reason.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** {@code stop}, or an interruption of the thread. */
  static BooleanSupplier orInterruption(BooleanSupplier stop) {
    return () -> stop.getAsBoolean() || Thread.currentThread().isInterrupted();
  }
}
