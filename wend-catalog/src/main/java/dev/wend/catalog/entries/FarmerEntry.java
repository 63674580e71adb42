package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.farmer.Farmer;
import java.util.List;

/** The farmer, the wolf, the goat and the cabbage. */
public final class FarmerEntry implements ProblemEntry {
  private static final Option<String> START =
      Option.text("start", "BANKS", "Who is on each bank").orElse("farmer wolf goat cabbage | -");
  private static final Option<Boolean> RANDOM = Option.flag("random", "Start from any safe state");

  @Override
  public String name() {
    return "farmer";
  }

  @Override
  public String summary() {
    return "Ferry a wolf, a goat and a cabbage over a river, with nothing eaten";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(START, RANDOM);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry("crossings", "The crossings left if nothing were eaten. Consistent"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(START, RANDOM);
    Farmer farmer =
        arguments.has(RANDOM)
            ? Farmer.random(seed.random())
            : arguments.read(START, text -> new Farmer(Farmer.parse(text)));
    return List.of(Instance.of(farmer, "crossings"));
  }
}
