package dev.wend.cli.output;

import dev.wend.lab.text.Numerals;
import dev.wend.lab.text.Words;
import dev.wend.pddl.Validation;
import java.math.BigDecimal;

/** What the check of a plan found, for a person or a program. */
public final class ValidationReport {
  private ValidationReport() {}

  /** One line. */
  public static String text(Validation validation) {
    if (validation instanceof Validation.BadStep bad) {
      return Words.inert(
          "Invalid at step %d (line %d), %s: %s"
              .formatted(bad.step(), bad.line(), bad.action(), bad.reason()));
    }
    if (validation instanceof Validation.GoalMissed missed) {
      return Words.inert(
          "Invalid after " + Numerals.count(missed.length(), "step") + ": " + missed.reason());
    }
    Validation.Valid valid = (Validation.Valid) validation;
    String cost = valid.cost().map(sum -> "cost " + digits(sum)).orElse("no defined cost");
    return "Valid: " + Numerals.count(valid.length(), "step") + ", " + cost + ".";
  }

  /** As a search's cost is written, unless it lies beyond a {@code double}. */
  private static String digits(BigDecimal cost) {
    double near = cost.doubleValue();
    return Double.isFinite(near) && (Math.abs(near) >= Double.MIN_NORMAL || cost.signum() == 0)
        ? Numerals.cost(near)
        : cost.stripTrailingZeros().toString();
  }

  /** One object. */
  public static void writeJson(Validation validation, Output out) {
    Json json = new Json(out).beginObject().flag("valid", validation instanceof Validation.Valid);
    if (validation instanceof Validation.Valid valid) {
      json.count("length", valid.length());
      valid
          .cost()
          .ifPresentOrElse(sum -> json.number("cost", digits(sum)), () -> json.text("cost", null));
    } else if (validation instanceof Validation.BadStep bad) {
      json.count("step", bad.step()).count("line", bad.line());
      json.text("action", bad.action()).text("reason", bad.reason());
    } else if (validation instanceof Validation.GoalMissed missed) {
      json.count("length", missed.length()).text("reason", missed.reason());
    }
    json.endObject().endLine();
  }
}
