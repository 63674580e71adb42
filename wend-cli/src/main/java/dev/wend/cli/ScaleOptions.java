package dev.wend.cli;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Type;
import dev.wend.lab.study.DepthStudy;
import dev.wend.lab.study.Measure;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The options of {@code wend scale} alone. */
final class ScaleOptions {
  private static final int DEEPEST = 1_000_000;
  private static final int MOST_DEPTHS = 10_000;

  /** Each run is one of many in a row, so it gets less time than in a comparison. */
  static final Duration TIME_LIMIT = Duration.ofSeconds(3);

  private static final Option<String> DEPTHS =
      Option.text(
              "depths",
              "LIST",
              "The depths of the solutions, as in 2..24, 2..24:2 (by twos) or 4,8,12")
          .orElse("1..12");
  static final Option<Integer> PER_DEPTH =
      Option.integer("per-depth", 1, 100_000, "How many instances to draw at each depth")
          .orElse(Integer.toString(DepthStudy.DEFAULT_PER_DEPTH));
  static final Option<Integer> PREDICT =
      Option.integer(
          "predict",
          1,
          DEEPEST,
          "The depth to predict (default: a quarter deeper than any measured)");
  static final Option<String> PLOT =
      Option.text("plot", "A,B,...", "The panels of the chart; cost, length and reach too")
          .orElse("expanded,generated,stored,time,penetrance,branching");

  static final List<Option<?>> ALL = List.of(DEPTHS, PER_DEPTH, PREDICT, PLOT);

  private static final Pattern RANGE = Pattern.compile("(\\d+)(?:-(\\d+)(?::(\\d+))?)?");

  private ScaleOptions() {}

  static List<Integer> depths(Arguments arguments) {
    return arguments.read(DEPTHS, ScaleOptions::parseDepths);
  }

  private static List<Integer> parseDepths(String text) {
    String tidy =
        text.toLowerCase(Locale.ROOT)
            .replaceAll("\\s*(-|–|…|\\.{2,3}|to)\\s*", "-")
            .replaceAll("\\s*(:|/|by|step)\\s*", ":");
    Type.Int depth = new Type.Int(0, DEEPEST);
    Set<Integer> depths = new TreeSet<>();
    for (String piece : tidy.split("[,;\\s]+", -1)) {
      Matcher range = RANGE.matcher(piece);
      if (range.matches()) {
        int first = depth.parse(range.group(1));
        int last = range.group(2) == null ? first : depth.parse(range.group(2));
        int step = range.group(3) == null ? 1 : new Type.Int(1, DEEPEST).parse(range.group(3));
        if (last < first) {
          throw new IllegalArgumentException(
              "the range " + first + ".." + last + " runs backwards");
        }
        IntStream.iterate(first, next -> next <= last, next -> next + step).forEach(depths::add);
      } else if (!piece.isEmpty()) {
        throw new IllegalArgumentException(
            "cannot read '" + text + "'. Write 2..24, 2..24:2 or 4,8,12");
      }
      if (depths.size() > MOST_DEPTHS) {
        throw new IllegalArgumentException(
            "give at most 10,000 depths; a step thins a range, as in 10..90000:10");
      }
    }
    if (depths.isEmpty()) {
      throw new IllegalArgumentException("give at least one depth, as in 2..24");
    }
    return List.copyOf(depths);
  }

  static List<Measure> panels(Arguments arguments) {
    arguments.requireFor(PLOT, Outputs.CHART);
    Type.Choice<Measure> measures = new Type.Choice<>(List.of(Measure.values()));
    return Lineup.names(arguments, PLOT, "measure", measures.names()).stream()
        .map(measures::parse)
        .toList();
  }
}
