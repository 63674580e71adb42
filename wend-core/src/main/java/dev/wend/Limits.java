package dev.wend;

import dev.wend.engine.Require;
import java.time.Duration;

/**
 * Where a search gives up. Begin with {@link #NONE}.
 *
 * @param time time spent searching, without the pauses between slices
 * @param nodes states expanded
 * @param depth moves in a path
 * @param cost the cost of a path
 * @param memory bytes held by the search; the size of unpacked states is estimated from a sample
 */
public record Limits(Duration time, long nodes, int depth, double cost, long memory) {

  /** No limit but the heap: a search that fills it ends as undecided. */
  public static final Limits NONE =
      new Limits(
          Duration.ofNanos(Long.MAX_VALUE),
          Long.MAX_VALUE,
          Integer.MAX_VALUE,
          Double.POSITIVE_INFINITY,
          Long.MAX_VALUE);

  /** Checks that no limit is negative. */
  public Limits {
    Require.that(!time.isNegative(), "time limit", "0 or more", time);
    Require.atLeast(0, nodes, "node limit");
    Require.atLeast(0, depth, "depth limit");
    Require.that(cost >= 0, "cost limit", "0 or more", cost);
    Require.atLeast(0, memory, "memory limit");
  }

  /** The tighter of these limits and the {@code others}, in each kind. */
  public Limits and(Limits others) {
    return new Limits(
        time.compareTo(others.time) < 0 ? time : others.time,
        Math.min(nodes, others.nodes),
        Math.min(depth, others.depth),
        Math.min(cost, others.cost),
        Math.min(memory, others.memory));
  }

  /** These limits with another on time. */
  public Limits withTime(Duration limit) {
    return new Limits(limit, nodes, depth, cost, memory);
  }

  /** These limits with another on states expanded. */
  public Limits withNodes(long limit) {
    return new Limits(time, limit, depth, cost, memory);
  }

  /** These limits with another on the moves in a path. */
  public Limits withDepth(int limit) {
    return new Limits(time, nodes, limit, cost, memory);
  }

  /** These limits with another on the cost of a path. */
  public Limits withCost(double limit) {
    return new Limits(time, nodes, depth, limit, memory);
  }

  /** These limits with another on bytes held. */
  public Limits withMemory(long limit) {
    return new Limits(time, nodes, depth, cost, limit);
  }
}
