package dev.wend.pddl.estimate;

import dev.wend.pddl.model.Sign;
import dev.wend.pddl.packed.Numbers;
import dev.wend.pddl.task.Fact;
import dev.wend.pddl.task.Quantity;
import org.apache.commons.numbers.fraction.BigFraction;

/** How often a rule that moves a linear test by a fixed amount must be repeated. */
final class Shortfall {
  private static final double ROUNDING = 1e-9;

  /** Times any cost, this is still a whole number that a double holds exactly. */
  private static final double MOST_REPEATS = 1 << 23;

  final int rule;
  private final Numbers numbers;
  private final int[] fluents;
  private final double[] weights;
  private final double constant;
  private final double gain;
  private final boolean isEquality;
  private final boolean mustPassZero;
  private final boolean isAlone;

  /** The rule {@code isAlone} if no other outcome of its operator can add to the gain. */
  Shortfall(
      int rule,
      Fact.Test test,
      boolean positive,
      BigFraction gain,
      boolean isAlone,
      Numbers numbers) {
    Quantity.Linear sum = (Quantity.Linear) test.difference();
    this.rule = rule;
    this.isAlone = isAlone;
    this.numbers = numbers;
    this.fluents = sum.weights().keySet().stream().mapToInt(Integer::intValue).toArray();
    this.weights = sum.weights().values().stream().mapToDouble(BigFraction::doubleValue).toArray();
    this.constant = sum.constant().doubleValue();
    this.gain = gain.doubleValue();
    this.isEquality = test.sign() == Sign.ZERO;
    this.mustPassZero = test.sign().fits(0) != positive;
  }

  /**
   * A bound from below of 1 or more, which is not rounded up, as rules of other gains may share the
   * way; or 0 if the rule leads away from an equality.
   */
  double leastRepeats(long[] view) {
    double difference = constant;
    double magnitude = Math.abs(constant);
    for (int at = 0; at < fluents.length; at++) {
      double term = weights[at] * numbers.roughly(fluents[at], view);
      difference += term;
      magnitude += Math.abs(term);
    }
    double steps = -difference / gain;
    double doubt = ROUNDING * magnitude / Math.abs(gain);
    if (isEquality && !mustPassZero && steps < -doubt) {
      return 0;
    }
    double least = Math.min(steps - doubt, MOST_REPEATS);
    return isAlone && least > 1 ? least : 1;
  }

  /** A guess of 1 or more. */
  double repeats(long[] view) {
    double difference = constant;
    for (int at = 0; at < fluents.length; at++) {
      difference += weights[at] * numbers.roughly(fluents[at], view);
    }
    double steps = -difference / gain;
    if (isEquality && steps < 0) {
      // Moving away can help only together with other moves, so it must look worse than they do.
      steps = 1 - 2 * steps;
    }
    double whole = mustPassZero ? Math.floor(steps + ROUNDING) + 1 : Math.ceil(steps - ROUNDING);
    return whole > 1 ? whole : 1;
  }
}
