package dev.wend.audit;

import dev.wend.Problem;
import dev.wend.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What checking a problem and its heuristics found. In a test, with any framework or none:
 *
 * <pre>{@code
 * Audit.of(problem).assertPassed();
 * }</pre>
 *
 * <p>Only states that the start can reach are checked, so every finding is real, on a sample too.
 * An audit holds on to those states. {@link Auditor} has the options.
 */
public final class Audit<S, A> {
  private final StateGraph<S, A> graph;
  private final List<Finding<S, A>> findings;
  private final Estimates<S, A> estimates;
  private final Optional<Reason> stoppedBy;
  private final Duration elapsed;

  Audit(
      StateGraph<S, A> graph,
      List<Finding<S, A>> findings,
      Estimates<S, A> estimates,
      @Nullable Reason stoppedBy,
      Duration elapsed) {
    this.graph = graph;
    this.findings = List.copyOf(findings);
    this.estimates = estimates;
    this.stoppedBy = Optional.ofNullable(stoppedBy);
    this.elapsed = elapsed;
  }

  /** Checks a problem and its own heuristic, within {@link Auditor#DEFAULT_LIMITS}. */
  public static <S, A> Audit<S, A> of(Problem<S, A> problem) {
    return Auditor.of(problem).run();
  }

  /** Throws an {@link AssertionError} with the counterexamples, if there is any fault. */
  public void assertPassed() {
    if (!passed()) {
      throw new AssertionError(this);
    }
  }

  /** Whether no fault was found. */
  public boolean passed() {
    return findings.stream().noneMatch(Finding::isFault);
  }

  /** Whether no fault was found in the problem itself, whatever its heuristics do. */
  public boolean isSound() {
    return findings.stream().allMatch(finding -> finding.kind().isAboutEstimates());
  }

  /** Whether every reachable state was checked in every way. */
  public boolean isExhaustive() {
    return stoppedBy.isEmpty() && graph.isComplete() && !heuristics().isEmpty();
  }

  /** The limit that made this a sample. */
  public Optional<Reason> stoppedBy() {
    return stoppedBy;
  }

  /** Whether an overestimate could have shown. It cannot in a sample that reached no goal. */
  public boolean testedAdmissibility() {
    return estimates.testedAdmissibility();
  }

  /** How many states had their moves and estimates checked. */
  public long statesChecked() {
    return graph.expandedCount();
  }

  /** The smallest few counterexamples of each kind, those about the problem first. */
  public List<Finding<S, A>> findings() {
    return findings;
  }

  /** A report on each heuristic; none if the states are too unsound to judge a heuristic by. */
  public List<HeuristicReport> heuristics() {
    return estimates.reports();
  }

  /** Each pair of heuristics, compared. */
  public List<Dominance> dominance() {
    return estimates.dominance();
  }

  /** The states that were checked, in a new list. */
  public List<S> states() {
    return graph.expandedIds().mapToObj(graph::state).toList();
  }

  /**
   * The cost of the cheapest solution from a reachable state, which is infinite if there is none.
   * Any thread may ask, so this can serve as a perfect heuristic.
   *
   * @throws IllegalStateException unless the audit {@link #isExhaustive}
   */
  public double trueCost(S state) {
    if (!isExhaustive()) {
      throw new IllegalStateException("Only an exhaustive audit knows the true costs");
    }
    int id;
    // Looking a state up writes to the store's scratch space.
    synchronized (graph) {
      id = graph.find(state);
    }
    if (id == StateGraph.NONE) {
      throw new IllegalArgumentException("The start does not reach " + graph.describe(state));
    }
    return estimates.costToGoal(id);
  }

  /** How long it took. */
  public Duration elapsed() {
    return elapsed;
  }

  /** The verdict, and a line for each finding. */
  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n  ");
    lines.add(
        "The audit %s on %s %s states"
            .formatted(
                passed() ? "passed" : "failed",
                isExhaustive() ? "all" : "a sample of",
                statesChecked()));
    findings.forEach(finding -> lines.add((finding.isFault() ? "" : "(No fault) ") + finding));
    return lines.toString();
  }
}
