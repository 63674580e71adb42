package dev.wend.lab.study;

import dev.wend.lab.sheet.Column;
import dev.wend.lab.sheet.Column.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One contender at one depth, or a depth without an instance.
 *
 * @param label empty if there is no instance
 * @param means over the solved instances; empty unless {@link Status#MEASURED}
 * @param theory what to set the means beside
 * @param note why there are no means
 */
public record DepthRow(
    int depth,
    Optional<Label> label,
    Status status,
    int instances,
    int solved,
    Map<Measure, Double> means,
    Theory theory,
    Optional<String> note) {

  /** What came of a row. */
  public enum Status {
    /** The contender ran its course on every instance. */
    MEASURED,
    /** It met a limit. The runs before that were the easy ones, so their means would mislead. */
    LIMITED,
    /** It threw, or the problem lacks something that it needs. */
    FAILED,
    /** It was limited, or failed, at a lesser depth. */
    NOT_RUN,
    /** It is proved that no instance has this depth. */
    NO_INSTANCE,
    /** No instance was found, though one may exist. */
    NONE_FOUND;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The columns of a table of these rows. */
  public static final List<Column<DepthRow>> COLUMNS = columns();

  /** Those that set time and space beside the theory. */
  public static final List<Column<DepthRow>> BESIDE_THEORY =
      Stream.of(
              "algorithm",
              "heuristic",
              "depth",
              "generated",
              "fullTree",
              "halfTrees",
              "stored",
              "path",
              "maxDepth",
              "longestPath")
          .flatMap(key -> COLUMNS.stream().filter(column -> column.key().equals(key)))
          .toList();

  /** Copies the map. */
  public DepthRow {
    means = Map.copyOf(means);
  }

  /** The mean of {@code measure}, if there is one. */
  public Optional<Double> mean(Measure measure) {
    return Optional.ofNullable(means.get(measure));
  }

  private static Column<DepthRow> expected(
      String key, String heading, java.util.function.ToDoubleBiFunction<Theory, Integer> nodes) {
    return new Column<>(
        key, heading, Kind.COUNT, row -> Optional.of(nodes.applyAsDouble(row.theory, row.depth)));
  }

  private static List<Column<DepthRow>> columns() {
    List<Column<DepthRow>> all = new ArrayList<>();
    all.add(new Column<>("depth", "depth", Kind.COUNT, row -> Optional.of(row.depth)));
    all.add(new Column<>("algorithm", "method", Kind.TEXT, row -> row.label.map(Label::method)));
    all.add(
        new Column<>("heuristic", "heuristic", Kind.TEXT, r -> r.label.flatMap(Label::heuristic)));
    all.add(
        new Column<>("outcome", "outcome", Kind.TEXT, row -> Optional.of(row.status.toString())));
    all.add(new Column<>("instances", "instances", Kind.COUNT, row -> Optional.of(row.instances)));
    all.add(new Column<>("solved", "solved", Kind.COUNT, row -> Optional.of(row.solved)));
    for (Measure measure : Measure.values()) {
      all.add(new Column<>(measure.key(), measure.heading(), measure.kind(), r -> r.mean(measure)));
    }
    all.add(expected("fullTree", "b^d", Theory::fullTree));
    all.add(expected("halfTrees", "b^(d/2)", Theory::halfTrees));
    all.add(expected("path", "b·d", Theory::path));
    all.add(
        new Column<>(
            "longestPath",
            "b·m",
            Kind.COUNT,
            row -> row.mean(Measure.REACH).map(row.theory::path)));
    all.add(new Column<>("note", "note", Kind.TEXT, DepthRow::note));
    return List.copyOf(all);
  }
}
