package dev.wend.cli.output;

import dev.wend.Result;
import dev.wend.Solutions;
import java.util.Locale;

/** A verdict, from the best to the worst. */
public enum Status {
  SOLVED,
  UNSOLVABLE,
  UNDECIDED;

  /** The verdict of a search. */
  public static Status of(Result<?, ?> result) {
    if (result instanceof Result.Solved) {
      return SOLVED;
    }
    return result instanceof Result.Unsolvable ? UNSOLVABLE : UNDECIDED;
  }

  /** The verdict of a count: one that was cut short is undecided. */
  public static Status of(Solutions.Tally tally) {
    if (tally.stoppedBy().isPresent()) {
      return UNDECIDED;
    }
    return tally.count() > 0 ? SOLVED : UNSOLVABLE;
  }

  /** The verdict of a batch that has had both. */
  public Status orWorse(Status other) {
    return compareTo(other) < 0 ? other : this;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
