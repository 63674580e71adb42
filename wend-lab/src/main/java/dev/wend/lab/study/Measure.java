package dev.wend.lab.study;

import dev.wend.Plan;
import dev.wend.Statistics;
import dev.wend.lab.sheet.Column.Kind;
import java.util.OptionalDouble;

/** What a study by depth averages over the solved instances. */
public enum Measure {
  COST("cost", "cost", Kind.COST),
  LENGTH("length", "length", Kind.COST),
  EXPANDED("expanded", "expanded", Kind.COUNT),
  GENERATED("generated", "generated", Kind.COUNT),
  STORED("stored", "stored", Kind.COUNT),
  REACH("maxDepth", "m", Kind.COUNT),
  PENETRANCE("penetrance", "penetrance", Kind.RATIO),
  BRANCHING("effectiveBranching", "b*", Kind.RATIO),
  TIME("seconds", "time", Kind.SECONDS);

  private final String key;
  private final String heading;
  private final Kind kind;

  Measure(String key, String heading, Kind kind) {
    this.key = key;
    this.heading = heading;
    this.kind = kind;
  }

  /** Its name in CSV and JSON. */
  public String key() {
    return key;
  }

  /** Its name in a table for people. */
  public String heading() {
    return heading;
  }

  /** What sort of number it is. */
  public Kind kind() {
    return kind;
  }

  OptionalDouble of(Plan<?, ?> plan, Statistics work) {
    return switch (this) {
      case COST -> OptionalDouble.of(plan.cost());
      case LENGTH -> OptionalDouble.of(plan.length());
      case EXPANDED -> OptionalDouble.of((double) work.expanded());
      case GENERATED -> OptionalDouble.of((double) work.generated());
      case STORED -> OptionalDouble.of((double) work.stored());
      case REACH -> OptionalDouble.of((double) work.maxDepth());
      case PENETRANCE -> work.penetrance(plan.length());
      case BRANCHING -> work.effectiveBranching(plan.length());
      case TIME -> OptionalDouble.of(seconds(work));
    };
  }

  /** The time of {@code work}. */
  public static double seconds(Statistics work) {
    return work.elapsed().toNanos() / 1e9;
  }
}
