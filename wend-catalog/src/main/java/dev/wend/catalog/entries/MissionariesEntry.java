package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.missionaries.Missionaries;
import java.util.List;

/** Missionaries and cannibals. */
public final class MissionariesEntry implements ProblemEntry {
  private static final Option<Integer> PAIRS =
      Option.integer("pairs", 1, Missionaries.MOST_PAIRS, "How many there are of each kind")
          .orElse("3");
  private static final Option<Integer> BOAT =
      Option.integer("boat", 1, Missionaries.MOST_SEATS, "How many the boat holds").orElse("2");
  private static final Option<String> START =
      Option.text("start", "BANKS", "Who is on each bank, as in \"3M 1C | 0M 2C boat\"");
  private static final Option<Boolean> RANDOM = Option.flag("random", "Start from any safe state");

  @Override
  public String name() {
    return "missionaries";
  }

  @Override
  public String summary() {
    return "Cross a river with the missionaries never outnumbered by the cannibals";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(PAIRS, BOAT, START, RANDOM);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry("crossings", "The crossings left if any company were safe. Consistent"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(START, RANDOM);
    Missionaries opening = new Missionaries(arguments.get(PAIRS), arguments.get(BOAT));
    Missionaries puzzle = arguments.has(RANDOM) ? opening.random(seed.random()) : opening;
    if (arguments.has(START)) {
      puzzle = arguments.read(START, text -> startingAt(text, arguments));
    }
    return List.of(Instance.of(puzzle, "crossings"));
  }

  private static Missionaries startingAt(String text, Arguments arguments) {
    int pairs = arguments.has(PAIRS) ? arguments.get(PAIRS) : Missionaries.pairsIn(text);
    Missionaries opening = new Missionaries(pairs, arguments.get(BOAT));
    return opening.startingAt(opening.parse(text));
  }
}
