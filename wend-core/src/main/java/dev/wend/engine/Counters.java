package dev.wend.engine;

import dev.wend.Statistics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The running totals behind {@link Statistics}, shared by all the loops of one run. */
public final class Counters {
  public long expanded;
  public long generated;
  public long reopened;
  public long maxDepth;

  /** States held now. */
  public long held;

  /** States in a frontier now. */
  public long waiting;

  public long maxHeld;
  public long maxWaiting;

  private final List<Statistics.Iteration> finishedIterations = new ArrayList<>();
  private Statistics.@Nullable Iteration totalsAtIterationStart;

  /** Call after each expansion. */
  public void notePeaks() {
    maxHeld = Math.max(maxHeld, held);
    maxWaiting = Math.max(maxWaiting, waiting);
  }

  /** Counts a successor at {@code depth}. */
  public void generate(int depth) {
    generated++;
    maxDepth = Math.max(maxDepth, depth);
  }

  public void beginIteration(double bound) {
    addCurrentIteration(finishedIterations);
    totalsAtIterationStart = new Statistics.Iteration(bound, expanded, generated);
  }

  private void addCurrentIteration(List<Statistics.Iteration> iterations) {
    Statistics.Iteration start = totalsAtIterationStart;
    if (start != null) {
      iterations.add(
          new Statistics.Iteration(
              start.bound(), expanded - start.expanded(), generated - start.generated()));
    }
  }

  Statistics snapshot(Duration elapsed) {
    List<Statistics.Iteration> iterations = new ArrayList<>(finishedIterations);
    addCurrentIteration(iterations);
    return new Statistics(
        expanded,
        generated,
        Math.max(maxHeld, held),
        reopened,
        maxWaiting,
        maxDepth,
        elapsed,
        iterations);
  }
}
