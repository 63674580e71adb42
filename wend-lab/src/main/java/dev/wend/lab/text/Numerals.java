package dev.wend.lab.text;

import dev.wend.Costs;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;

/** Numbers as text. None of it goes through a {@code Formatter}, which is slow to start. */
public final class Numerals {
  /** Enough for any cost, and few enough to hide the rounding of sums. */
  private static final int COST_DIGITS = 12;

  private Numerals() {}

  /** A cost or an estimate: a whole one has no decimals. */
  public static String cost(double cost) {
    if (Double.isInfinite(cost)) {
      return "infinity";
    }
    if (Costs.isWhole(cost)) {
      return Long.toString((long) cost);
    }
    return BigDecimal.valueOf(cost)
        .round(new MathContext(COST_DIGITS))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** A cost with at most three decimals, for crowded places. */
  public static String shortCost(double cost) {
    return cost(cost < 1 || cost > 1e9 ? cost : Math.rint(cost * 1000) / 1000);
  }

  /** A count with commas between the thousands. */
  public static String count(long count) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** A count and its noun: "1 move", "2 moves". */
  public static String count(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** A number with three decimals, or with three digits if that would leave fewer than two. */
  public static String ratio(double ratio) {
    BigDecimal exact = new BigDecimal(ratio);
    if (ratio > 0 && ratio < 0.01) {
      return exact.round(new MathContext(3)).toPlainString();
    }
    return exact.setScale(3, RoundingMode.HALF_UP).toPlainString();
  }

  /** A time in milliseconds or seconds. */
  public static String time(Duration time) {
    long tenthsOfMillis = (time.toNanos() + 50_000) / 100_000;
    if (tenthsOfMillis < 10_000) {
      return tenthsOfMillis / 10 + "." + tenthsOfMillis % 10 + " ms";
    }
    long hundredths = (tenthsOfMillis + 50) / 100;
    return count(hundredths / 100) + "." + hundredths / 10 % 10 + hundredths % 10 + " s";
  }
}
