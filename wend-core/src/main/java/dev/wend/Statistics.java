package dev.wend;

import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The work of a search. All but the time are the same on every machine and for every form of a
 * problem, watched or not.
 *
 * @param expanded states whose successors were produced; the goal is not expanded
 * @param generated successors produced, repeats included; the start is not counted, nor is a move
 *     that {@link Duplicates#PARENT} or {@link Duplicates#PATH} refuses
 * @param stored distinct states held, the start included; the peak, where a method forgets states
 * @param reopened closed states that went back to the frontier because a cheaper path turned up
 * @param maxFrontier most states waiting at once, taken after each expansion; in a depth-first
 *     method those that wait are the states on the path
 * @param maxDepth most moves from the start to any generated state
 * @param elapsed time spent searching, without the pauses between slices
 * @param iterations each pass of an iterative method; the other counters are totals
 */
public record Statistics(
    long expanded,
    long generated,
    long stored,
    long reopened,
    long maxFrontier,
    long maxDepth,
    Duration elapsed,
    List<Iteration> iterations) {

  /** No work at all. */
  public static final Statistics NONE = new Statistics(0, 0, 0, 0, 0, 0, Duration.ZERO, List.of());

  /** One pass under a bound on depth or on g + h, with the work of that pass alone. */
  public record Iteration(double bound, long expanded, long generated) {}

  /** Copies the list. */
  public Statistics {
    iterations = List.copyOf(iterations);
  }

  /** The work of this search and of one that ran after it. */
  public Statistics plus(Statistics later) {
    return new Statistics(
        expanded + later.expanded,
        generated + later.generated,
        Math.max(stored, later.stored),
        reopened + later.reopened,
        Math.max(maxFrontier, later.maxFrontier),
        Math.max(maxDepth, later.maxDepth),
        elapsed.plus(later.elapsed),
        Stream.concat(iterations.stream(), later.iterations.stream()).toList());
  }

  /**
   * L / N for a solution of L moves and N generated states; undefined when N is 0 or below L, as
   * when moves are made without a search.
   */
  public OptionalDouble penetrance(int length) {
    return generated < Math.max(1, length)
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) length / generated);
  }

  /** The B for which B + B² + … + B^L = N; undefined when L is 0 or N is below L. */
  public OptionalDouble effectiveBranching(int length) {
    if (length == 0 || generated < length) {
      return OptionalDouble.empty();
    }
    double low = 0;
    double high = Math.pow((double) generated, 1.0 / length);
    for (int halving = 0; halving < Double.SIZE; halving++) {
      double middle = (low + high) / 2;
      if (treeSize(middle, length) < generated) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return OptionalDouble.of(high);
  }

  private static double treeSize(double branching, int depth) {
    return branching == 1
        ? depth
        : branching * Math.expm1(depth * Math.log(branching)) / (branching - 1);
  }
}
