package dev.wend.lab.study;

import dev.wend.Result;
import dev.wend.Statistics;
import dev.wend.lab.sheet.Column;
import dev.wend.lab.sheet.Column.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The sums of trials for each contender. It keeps no trial, so any number take no memory. */
public final class Totals implements Consumer<Trial<?, ?>> {
  /**
   * One contender's sums.
   *
   * @param cost that of the instances solved
   * @param work that of all trials; {@code stored} is the greatest
   * @param setback the outcome of the last trial that decided nothing
   */
  public record Total(
      Label label,
      int trials,
      int solved,
      int optimal,
      double cost,
      Statistics work,
      Optional<String> setback) {}

  /** The columns of a table of totals. */
  public static final List<Column<Total>> COLUMNS =
      List.of(
          column("method", Kind.TEXT, total -> total.label().method()),
          new Column<>("heuristic", "heuristic", Kind.TEXT, total -> total.label().heuristic()),
          column("instances", Kind.COUNT, Total::trials),
          column("solved", Kind.COUNT, Total::solved),
          column("optimal", Kind.COUNT, Total::optimal),
          column("cost", Kind.COST, Total::cost),
          column("expanded", Kind.COUNT, total -> total.work().expanded()),
          column("generated", Kind.COUNT, total -> total.work().generated()),
          column("time", Kind.SECONDS, total -> Measure.seconds(total.work())));

  private final Map<Label, Total> totals = new LinkedHashMap<>();

  /** Totals of no trials. */
  public Totals() {}

  private static Column<Total> column(String name, Kind kind, Function<Total, Object> value) {
    return new Column<>(name, name, kind, total -> Optional.of(value.apply(total)));
  }

  @Override
  public void accept(Trial<?, ?> trial) {
    Total sum =
        totals.getOrDefault(
            trial.label(), new Total(trial.label(), 0, 0, 0, 0, Statistics.NONE, Optional.empty()));
    Statistics work = sum.work().plus(trial.statistics().orElse(Statistics.NONE));
    totals.put(
        trial.label(),
        new Total(
            trial.label(),
            sum.trials() + 1,
            sum.solved() + (trial.cost().isPresent() ? 1 : 0),
            sum.optimal() + (trial.result().filter(Result::isOptimal).isPresent() ? 1 : 0),
            sum.cost() + trial.cost().orElse(0.0),
            new Statistics(
                work.expanded(),
                work.generated(),
                work.stored(),
                work.reopened(),
                work.maxFrontier(),
                work.maxDepth(),
                work.elapsed(),
                List.of()),
            trial.isDecided() ? sum.setback() : Optional.of(trial.outcome())));
  }

  /** A total for each contender, in the order in which they came. */
  public List<Total> all() {
    return List.copyOf(totals.values());
  }
}
