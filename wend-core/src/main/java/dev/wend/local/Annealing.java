package dev.wend.local;

import dev.wend.engine.Require;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * The schedule of simulated annealing. Whatever is left empty is set from a sample of the problem's
 * moves. Begin with {@link #AUTOMATIC}.
 *
 * @param temperature where each attempt begins; by default, where an average worsening move is
 *     taken half the time
 * @param cooling what each step multiplies the temperature by; by default, enough to freeze by the
 *     last step
 * @param steps moves tried in each attempt; by default as many as the cooling takes to freeze. With
 *     no cooling given either: 4,000 or 100 for each part of a landscape, doubled at each restart,
 *     up to a hundred million
 * @param restarts how many more attempts to make; by default 9, or none if the steps or the cooling
 *     are given
 */
public record Annealing(
    OptionalDouble temperature, OptionalDouble cooling, OptionalLong steps, OptionalInt restarts) {

  /** Everything is set from the problem. */
  public static final Annealing AUTOMATIC =
      new Annealing(
          OptionalDouble.empty(),
          OptionalDouble.empty(),
          OptionalLong.empty(),
          OptionalInt.empty());

  /** Checks the ranges. */
  public Annealing {
    temperature.ifPresent(
        t -> Require.that(t > 0 && Double.isFinite(t), "temperature", "finite and above 0", t));
    cooling.ifPresent(c -> Require.that(c > 0 && c < 1, "cooling", "above 0 and below 1", c));
    Require.atLeast(1, steps.orElse(1), "number of steps");
    Require.atLeast(0, restarts.orElse(0), "number of restarts");
  }

  /** This schedule, beginning at {@code first}. */
  public Annealing withTemperature(double first) {
    return new Annealing(OptionalDouble.of(first), cooling, steps, restarts);
  }

  /** This schedule, multiplying the temperature by {@code factor} at each step. */
  public Annealing withCooling(double factor) {
    return new Annealing(temperature, OptionalDouble.of(factor), steps, restarts);
  }

  /** This schedule with {@code count} steps in each attempt. */
  public Annealing withSteps(long count) {
    return new Annealing(temperature, cooling, OptionalLong.of(count), restarts);
  }

  /** This schedule with up to {@code count} restarts. */
  public Annealing withRestarts(int count) {
    return new Annealing(temperature, cooling, steps, OptionalInt.of(count));
  }
}
