package dev.wend.engine.local;

import dev.wend.Costs;
import dev.wend.local.Annealing;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Fills in what the user left out of an annealing schedule, from a sample of the moves. */
final class Thermostat {
  private static final int SAMPLE = 200;
  private static final int USUAL_RESTARTS = 9;
  private static final long FEWEST_STEPS = 4000;
  private static final long STEPS_PER_PART = 100;
  private static final double MOST_STEPS = 100_000_000;

  /** The smallest worsening over the last temperature. */
  private static final double FROZEN_ON_A_LANDSCAPE = 16;

  /** A path has few moves, so it is soon trapped, and the coldest steps would be wasted. */
  private static final double FROZEN_ON_A_PATH = 3;

  private final Walker<?, ?> walker;
  private final Annealing options;
  private double first;
  private double last;

  Thermostat(Walker<?, ?> walker, Annealing options) {
    this.walker = walker;
    this.options = options;
  }

  static int restarts(Annealing options) {
    boolean lengthIsGiven = options.steps().isPresent() || options.cooling().isPresent();
    return options.restarts().orElse(lengthIsGiven ? 0 : USUAL_RESTARTS);
  }

  Wanderer.Schedule schedule(int attempt) {
    if (attempt == 0) {
      calibrate();
    }
    long steps = options.steps().orElse(usualSteps(attempt));
    double cooling = options.cooling().orElse(Math.pow(last / first, 1.0 / (double) steps));
    if (walker.isWatched()) {
      walker.note("cooling from temperature %s in %s steps".formatted(Walker.brief(first), steps));
    }
    return new Wanderer.Schedule(first, cooling, steps);
  }

  private void calibrate() {
    DoubleSummaryStatistics changes =
        Arrays.stream(walker.sampleChanges(SAMPLE))
            .map(Math::abs)
            .filter(change -> Double.isFinite(change) && change > Costs.slack(walker.value()))
            .summaryStatistics();
    boolean flat = changes.getCount() == 0;
    double frozen = walker.isOnPath() ? FROZEN_ON_A_PATH : FROZEN_ON_A_LANDSCAPE;
    first = options.temperature().orElse((flat ? 1 : changes.getAverage()) / Math.log(2));
    last = Math.min((flat ? 1 : changes.getMin()) / frozen, first / 2);
  }

  private long usualSteps(int attempt) {
    if (options.cooling().isPresent()) {
      return (long) Math.ceil(Math.log(last / first) / Math.log(options.cooling().getAsDouble()));
    }
    double atFirst = (double) Math.max(FEWEST_STEPS, STEPS_PER_PART * walker.size());
    return (long) Math.min(Math.scalb(atFirst, attempt), MOST_STEPS);
  }
}
