package dev.wend.pddl.ground;

import dev.wend.form.Overtime;
import java.util.Locale;

/**
 * Refuses a task as soon as grounding it has passed a limit. Both are counts, not times; a caller's
 * deadline comes by {@link Overtime}.
 */
final class Allowance {
  private static final int MOST_ITEMS = 5_000_000;
  private static final long MOST_STEPS = 300_000_000;

  private int items;
  private long steps;
  private int calls;
  private String subject = "the start";

  /** Names what is being grounded, for the refusal. */
  void turnTo(String what) {
    subject = what;
    Overtime.check(calls++);
  }

  void addItem() {
    if (++items > MOST_ITEMS) {
      throw refusal("has more than %,d facts, actions, effects and rules", MOST_ITEMS);
    }
  }

  void spend(int more) {
    steps += more;
    Overtime.check(calls++);
    if (steps > MOST_STEPS) {
      throw refusal("takes more than %,d steps to match", MOST_STEPS);
    }
  }

  private IllegalArgumentException refusal(String excess, long limit) {
    return new IllegalArgumentException(
        "the task is too large to ground: it "
            + String.format(Locale.ROOT, excess, limit)
            + ". The limit was reached in "
            + subject);
  }
}
