package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.missionaries.Missionaries;
import dev.wend.problems.river.PairsPuzzle;
import java.util.List;

/** A puzzle in which so many pairs must cross a river, in a boat with so many seats. */
abstract class PairsEntry<P extends PairsPuzzle<P, S, ?>, S> implements ProblemEntry {
  private static final Option<Integer> BOAT =
      Option.integer("boat", 1, Missionaries.MOST_SEATS, "How many the boat holds").orElse("2");
  private static final Option<Boolean> RANDOM = Option.flag("random", "Start from any safe state");

  private final Option<Integer> pairs;
  private final Option<String> start;

  PairsEntry(int mostPairs, String pairsHelp, String example) {
    pairs = Option.integer("pairs", 1, mostPairs, pairsHelp).orElse("3");
    start = Option.text("start", "BANKS", "Who is on each bank, as in \"" + example + "\"");
  }

  /** The puzzle with everyone on the left bank. */
  abstract P opening(int pairCount, int seats);

  abstract int pairsIn(String state);

  abstract Instance<?, ?> instance(P puzzle);

  @Override
  public final List<Option<?>> options() {
    return List.of(pairs, BOAT, start, RANDOM);
  }

  @Override
  public final List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(start, RANDOM);
    if (arguments.has(start)) {
      return List.of(instance(arguments.read(start, text -> startingAt(text, arguments))));
    }
    P opening = arguments.read(BOAT, seats -> opening(arguments.get(pairs), seats));
    return List.of(instance(arguments.has(RANDOM) ? opening.random(seed.random()) : opening));
  }

  private P startingAt(String text, Arguments arguments) {
    P opening =
        opening(arguments.has(pairs) ? arguments.get(pairs) : pairsIn(text), arguments.get(BOAT));
    return opening.startingAt(opening.parse(text));
  }
}
