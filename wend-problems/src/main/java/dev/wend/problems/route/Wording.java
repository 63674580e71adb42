package dev.wend.problems.route;

import dev.wend.Costs;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as this package's messages write them. */
final class Wording {
  private static final MathContext SIGNIFICANT = new MathContext(6);

  private Wording() {}

  static String number(double value) {
    if (Costs.isWhole(value)) {
      return Long.toString((long) value);
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(SIGNIFICANT).stripTrailingZeros();
    return value < 1e15 ? rounded.toPlainString() : rounded.toString();
  }

  static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }
}
