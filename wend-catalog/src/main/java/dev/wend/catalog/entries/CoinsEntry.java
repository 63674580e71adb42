package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.coins.Coins;
import java.util.List;

/** Coins that are turned over two at a time. */
public final class CoinsEntry implements ProblemEntry {
  private static final Option<String> START =
      Option.text("start", "FACES", "H or T for each coin").orElse("HTH");
  private static final Option<Integer> MOVES =
      Option.integer("moves", 0, Coins.MOST_MOVES, "Exactly how many moves to make").orElse("3");
  private static final Option<Boolean> RANDOM =
      Option.flag("random", "Start from any faces that can be solved");
  private static final Option<Integer> COINS =
      Option.integer("coins", 2, Coins.MOST_COINS, "How many random coins; it implies --random")
          .orElse("6");

  @Override
  public String name() {
    return "coins";
  }

  @Override
  public String summary() {
    return "Turn over two coins at a time, so that all show one face after exactly so many moves";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(START, MOVES, RANDOM, COINS);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry("moves-left", "The moves left, if they can do the job. Exact"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(START, RANDOM);
    arguments.allowOneOf(START, COINS);
    int moves = arguments.get(MOVES);
    Coins coins =
        arguments.has(RANDOM) || arguments.has(COINS)
            ? Coins.random(arguments.get(COINS), moves, seed.random())
            : arguments.read(START, text -> new Coins(Coins.parse(text, moves)));
    if (arguments.has(MOVES) && coins.start().movesLeft() != moves) {
      throw new BadInputException(
          MOVES, START + " has " + coins.start().movesLeft() + ", not " + moves);
    }
    Instance<Coins.State, Coins.Flip> instance = Instance.of(coins, "moves-left");
    double count = coins.start().faces().length();
    return List.of(ExactWalk.ifLarge(instance, count * count / 2 * coins.start().movesLeft()));
  }
}
