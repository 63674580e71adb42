package dev.wend.lab.study;

import dev.wend.lab.sheet.Column;
import dev.wend.lab.sheet.Column.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One contender at one depth, or a depth without an instance.
 *
 * @param label empty if there is no instance
 * @param means over the solved instances; empty unless {@link Status#MEASURED}
 * @param fullTree the {@linkplain Theory#fullTree theory's} nodes at this depth
 * @param note why there are no means
 */
public record DepthRow(
    int depth,
    Optional<Label> label,
    Status status,
    int instances,
    int solved,
    Map<Measure, Double> means,
    double fullTree,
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

  /** Copies the map. */
  public DepthRow {
    means = Map.copyOf(means);
  }

  /** The mean of {@code measure}, if there is one. */
  public Optional<Double> mean(Measure measure) {
    return Optional.ofNullable(means.get(measure));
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
    all.add(new Column<>("fullTree", "full tree", Kind.COUNT, row -> Optional.of(row.fullTree)));
    all.add(new Column<>("note", "note", Kind.TEXT, DepthRow::note));
    return List.copyOf(all);
  }
}
