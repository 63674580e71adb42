package dev.wend.lab.study;

import dev.wend.Guarantee;
import dev.wend.Plan;
import dev.wend.Reason;
import dev.wend.Result;
import dev.wend.Statistics;
import dev.wend.lab.sheet.Column;
import dev.wend.lab.sheet.Column.Kind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One contender on one instance. It has either a result or a failure.
 *
 * @param result with the time of a typical run
 * @param runs how often it ran, for the sake of the timing
 * @param ran what a contender that chooses its own methods chose
 */
public record Trial<S, A>(
    Optional<String> instance,
    Label label,
    Optional<Result<S, A>> result,
    Optional<Failure> failure,
    int runs,
    Optional<String> ran) {

  /** The columns of a table of trials. The last two are sentences. */
  public static final List<Column<Trial<?, ?>>> COLUMNS =
      List.of(
          new Column<>("instance", "instance", Kind.TEXT, Trial::instance),
          new Column<>("algorithm", "method", Kind.TEXT, t -> Optional.of(t.label.method())),
          new Column<>("heuristic", "heuristic", Kind.TEXT, t -> t.label.heuristic()),
          new Column<>("outcome", "outcome", Kind.TEXT, t -> Optional.of(t.outcome())),
          new Column<>("guarantee", "guarantee", Kind.TEXT, Trial::guarantee),
          new Column<>("cost", "cost", Kind.COST, Trial::cost),
          new Column<>("length", "length", Kind.COUNT, Trial::length),
          counter("expanded", "expanded", Statistics::expanded),
          counter("generated", "generated", Statistics::generated),
          counter("stored", "stored", Statistics::stored),
          counter("reopened", "reopened", Statistics::reopened),
          counter("maxFrontier", "frontier", Statistics::maxFrontier),
          counter("maxDepth", "depth", Statistics::maxDepth),
          ratio("penetrance", "penetrance", Statistics::penetrance),
          ratio("effectiveBranching", "b*", Statistics::effectiveBranching),
          new Column<>("seconds", "time", Kind.SECONDS, t -> t.statistics().map(Measure::seconds)),
          new Column<>("ran", "ran", Kind.TEXT, Trial::ran),
          new Column<>("note", "note", Kind.TEXT, Trial::note));

  /**
   * The columns for a program to read: those, with the lower bound and the number of timed runs.
   */
  public static final List<Column<Trial<?, ?>>> ALL_COLUMNS =
      Stream.of(
              COLUMNS.subList(0, COLUMNS.size() - 2),
              List.<Column<Trial<?, ?>>>of(
                  new Column<>("lowerBound", "lower bound", Kind.COST, Trial::lowerBound),
                  new Column<>("runs", "runs", Kind.COUNT, t -> Optional.of(t.runs))),
              COLUMNS.subList(COLUMNS.size() - 2, COLUMNS.size()))
          .flatMap(List::stream)
          .toList();

  private static Column<Trial<?, ?>> counter(
      String key, String heading, Function<Statistics, Long> counter) {
    return new Column<>(key, heading, Kind.COUNT, trial -> trial.statistics().map(counter));
  }

  private static Column<Trial<?, ?>> ratio(
      String key, String heading, BiFunction<Statistics, Integer, OptionalDouble> ratio) {
    return new Column<>(
        key,
        heading,
        Kind.RATIO,
        trial ->
            trial
                .length()
                .map(length -> ratio.apply(trial.statistics().orElseThrow(), length))
                .filter(OptionalDouble::isPresent)
                .map(OptionalDouble::getAsDouble));
  }

  /** This trial, saying what its contender chose to run. */
  public Trial<S, A> having(String chosen) {
    return new Trial<>(instance, label, result, failure, runs, Optional.of(chosen));
  }

  /** In a word or two: solved, unsolvable, why it is undecided, or how it failed. */
  public String outcome() {
    if (result.isEmpty()) {
      return failure.orElseThrow().outcome();
    }
    if (result.get() instanceof Result.Undecided<S, A> undecided) {
      return Stops.name(undecided.reason());
    }
    return cost().isPresent() ? "solved" : "unsolvable";
  }

  /** Whether it found a solution, or proved that there is none. */
  public boolean isDecided() {
    return result.isPresent() && !(result.get() instanceof Result.Undecided);
  }

  /** The work, unless it failed. */
  public Optional<Statistics> statistics() {
    return result.map(Result::statistics);
  }

  /** The cost of the solution, if there is one. */
  public Optional<Double> cost() {
    return result.flatMap(Result::solution).map(Plan::cost);
  }

  private Optional<Double> lowerBound() {
    if (result.orElse(null) instanceof Result.Undecided<S, A> undecided) {
      return Optional.of(undecided.lowerBound());
    }
    return result.orElse(null) instanceof Result.Solved<S, A> solved
        ? Optional.of(solved.lowerBound())
        : Optional.empty();
  }

  private Optional<Integer> length() {
    return result.flatMap(Result::solution).map(Plan::length);
  }

  private Optional<String> guarantee() {
    if (!(result.orElse(null) instanceof Result.Solved<S, A> solved)) {
      return Optional.empty();
    }
    if (solved.guarantee() instanceof Guarantee.Within within) {
      // Rounded up, so that it stays true.
      return Optional.of("within " + Kind.COST.show(Math.ceil(within.factor() * 100) / 100) + "x");
    }
    return Optional.of(solved.isOptimal() ? "optimal" : "none");
  }

  private Optional<String> note() {
    if (result.orElse(null) instanceof Result.Unsolvable<S, A> unsolvable) {
      return Optional.of(unsolvable.proof());
    }
    return cost().isPresent()
        ? result.flatMap(Stops::imposedOn).map(Reason::explanation)
        : failure.map(Failure::message);
  }
}
