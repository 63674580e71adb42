package dev.wend.engine.local;

import java.util.function.IntFunction;

/**
 * The Metropolis rule: tries one random move, and takes it if it is no worse, or else with the
 * chance e^(−worsening / temperature).
 */
final class Wanderer<S, A> implements Rule<S, A> {
  /** A path is kept to become the plan, so on an endless space it must be cut short somewhere. */
  private static final int LONGEST_PATH = 1_000_000;

  /** Beyond this exponent the chance is too small to be worth a draw. */
  private static final double HOPELESS = 25;

  /** One attempt: its first temperature, the factor for each step, and the number of steps. */
  record Schedule(double temperature, double cooling, long steps) {}

  private final Walker<S, A> walker;
  private final IntFunction<Schedule> scheduleOfAttempt;
  private double temperature;
  private double cooling;
  private long stepsLeft;

  Wanderer(Walker<S, A> walker, IntFunction<Schedule> scheduleOfAttempt) {
    this.walker = walker;
    this.scheduleOfAttempt = scheduleOfAttempt;
  }

  @Override
  public void beginAttempt(int attempt) {
    Schedule schedule = scheduleOfAttempt.apply(attempt);
    temperature = schedule.temperature();
    cooling = schedule.cooling();
    stepsLeft = schedule.steps();
  }

  @Override
  public boolean isSpent() {
    return stepsLeft == 0;
  }

  @Override
  public Outcome move() {
    stepsLeft--;
    walker.expand();
    if (walker.held() > LONGEST_PATH || !walker.tryRandom()) {
      return walker.escape() ? Outcome.STEPPED : Outcome.STUCK;
    }
    double worsening = walker.valueAfter - walker.value();
    if (worsening <= 0 || temperature == Double.POSITIVE_INFINITY) {
      walker.go(walker.tried);
    } else {
      gamble(worsening);
    }
    temperature = Math.max(temperature * cooling, Double.MIN_NORMAL);
    return Outcome.STEPPED;
  }

  /** Whether a draw is below e^−x. The first terms of its series settle most draws. */
  private static boolean isBelowChance(double draw, double x) {
    return draw * (1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6)))) < 1
        && (draw < 1 - x * (1 - x * (1.0 / 2 - x * (1.0 / 6))) || draw < Math.exp(-x));
  }

  private void gamble(double worsening) {
    double exponent = worsening / temperature;
    boolean taken = exponent <= HOPELESS && isBelowChance(walker.random.nextDouble(), exponent);
    if (taken) {
      walker.go(walker.tried);
    }
    if (walker.isWatched()) {
      walker.note(
          "worse by %s at temperature %s, a chance of %s: %s"
              .formatted(
                  Walker.brief(worsening),
                  Walker.brief(temperature),
                  Walker.brief(exponent > HOPELESS ? 0 : Math.exp(-exponent)),
                  taken ? "taken" : "not taken"));
    }
  }
}
