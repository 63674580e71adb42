package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.blocks.Blocks;
import java.util.List;

/** One tower of blocks. */
public final class BlocksEntry implements ProblemEntry {
  private static final Option<String> START =
      Option.text("start", "TOWER", "The tower from the bottom up, one letter a block; - for none")
          .orElse("EDA");
  private static final Option<String> GOAL =
      Option.text("goal", "TOWER", "The tower to build").orElse("EDCBA");
  private static final Option<Boolean> RANDOM =
      Option.flag("random", "Start from any tower of the goal's blocks");

  @Override
  public String name() {
    return "blocks";
  }

  @Override
  public String summary() {
    return "Rebuild a tower of blocks, one block at a time";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(START, GOAL, RANDOM);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry(
            "prefix", "1 for each loose block, 2 for each from the first wrong one up. Exact"),
        new HeuristicEntry(
            "stacked-penalty", "Prefix, counted again at every wrong block. Not admissible"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(START, RANDOM);
    String goal = arguments.read(GOAL, Blocks::parse);
    Blocks blocks =
        arguments.has(RANDOM)
            ? Blocks.random(goal, seed.random())
            : arguments.read(START, start -> new Blocks(start, goal));
    return List.of(
        Instance.of(blocks, "prefix")
            .withHeuristic("stacked-penalty", () -> blocks.withHeuristic(blocks.stackedPenalty()))
            .withGoal(goal));
  }
}
