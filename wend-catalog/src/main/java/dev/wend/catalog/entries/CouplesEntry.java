package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.couples.Couples;
import dev.wend.problems.missionaries.Missionaries;
import java.util.List;

/** The jealous husbands. */
public final class CouplesEntry implements ProblemEntry {
  private static final Option<Integer> PAIRS =
      Option.integer("pairs", 1, Couples.MOST_PAIRS, "How many couples there are").orElse("3");
  private static final Option<Integer> BOAT =
      Option.integer("boat", 1, Missionaries.MOST_SEATS, "How many the boat holds").orElse("2");
  private static final Option<String> START =
      Option.text("start", "BANKS", "Who is on each bank, as in \"H1 W1 H2 W2 | H3 W3 boat\"");
  private static final Option<Boolean> RANDOM = Option.flag("random", "Start from any safe state");

  @Override
  public String name() {
    return "couples";
  }

  @Override
  public String summary() {
    return "Cross a river with no wife beside another's husband without her own";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(PAIRS, BOAT, START, RANDOM);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry("crossings", "The crossings left if nobody were jealous. Consistent"),
        new HeuristicEntry("headcount", "The crossings left, going by numbers alone. Exact"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(START, RANDOM);
    if (arguments.has(START)) {
      return instance(arguments.read(START, text -> startingAt(text, arguments)));
    }
    Couples opening = arguments.read(BOAT, seats -> new Couples(arguments.get(PAIRS), seats));
    return instance(arguments.has(RANDOM) ? opening.random(seed.random()) : opening);
  }

  private static Couples startingAt(String text, Arguments arguments) {
    int pairs = arguments.has(PAIRS) ? arguments.get(PAIRS) : Couples.pairsIn(text);
    Couples opening = new Couples(pairs, arguments.get(BOAT));
    return opening.startingAt(opening.parse(text));
  }

  private static List<Instance<?, ?>> instance(Couples couples) {
    return List.of(
        Instance.of(couples, "headcount")
            .withHeuristic("crossings", () -> couples.withHeuristic(couples.crossings())));
  }
}
