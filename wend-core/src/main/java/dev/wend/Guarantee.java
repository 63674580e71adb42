package dev.wend;

import java.util.Locale;

/** What is proved of a solution's cost. */
public sealed interface Guarantee {

  /** The guarantee for a solution of {@code cost} when none costs less than {@code lowerBound}. */
  static Guarantee of(double cost, double lowerBound) {
    if (!Costs.less(lowerBound, cost)) {
      return new Optimal();
    }
    return lowerBound > 0 ? new Within(cost / lowerBound) : new None();
  }

  /** No solution is cheaper. */
  record Optimal() implements Guarantee {
    @Override
    public String toString() {
      return "optimal";
    }
  }

  /** The solution costs at most {@code factor} times the cheapest. */
  record Within(double factor) implements Guarantee {
    @Override
    public String toString() {
      // Rounded up, so that the sentence stays true.
      return String.format(
          Locale.ROOT, "at most %.2f times the optimum", Math.ceil(factor * 100) / 100);
    }
  }

  /** A cheaper solution may exist. */
  record None() implements Guarantee {
    @Override
    public String toString() {
      return "not known to be optimal";
    }
  }
}
