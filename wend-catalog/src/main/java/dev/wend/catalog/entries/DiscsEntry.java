package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.discs.Discs;
import java.util.List;

/** Concentric rings of numbers. */
public final class DiscsEntry implements ProblemEntry {
  private static final Option<String> RINGS =
      Option.text("rings", "A B .../C D ...", "Each ring's numbers, from the innermost ring out")
          .orElse("2 2 5 1 5 3 4 3/2 1 3 4 5 3 3 2/1 3 2 1 3 4 2 5/3 2 3 4 3 3 4 5");
  private static final Option<Integer> SUM =
      Option.integer(
          "sum",
          Integer.MIN_VALUE,
          Integer.MAX_VALUE,
          "What each radius must add up to; the mean otherwise");
  private static final Option<Boolean> TURN_CENTER =
      Option.flag("turn-center", "Let the innermost ring turn too");
  private static final Option<String> START =
      Option.text("start", "TURNS", "How many steps clockwise each ring has been turned already");
  private static final Option<Boolean> RANDOM =
      Option.flag("random", "Take random rings that can be solved");
  private static final Option<String> SIZE =
      Option.text("size", "RxN", "How many random rings, of how many numbers; it implies --random")
          .orElse("4x8");

  @Override
  public String name() {
    return "discs";
  }

  @Override
  public String summary() {
    return "Turn concentric rings of numbers until every radius has the same sum";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(RINGS, SUM, TURN_CENTER, START, RANDOM, SIZE);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry(
            "nearest-goal", "The steps to the nearest goal, if all can be listed. Consistent"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    Discs fixed = rings(arguments, seed);
    Discs unturned = arguments.has(TURN_CENTER) ? fixed.turningCenter() : fixed;
    Discs discs =
        arguments.has(START)
            ? arguments.read(START, text -> unturned.startingAt(unturned.parse(text)))
            : unturned;
    return List.of(Instance.of(discs, "nearest-goal").withNote(discs.toString()));
  }

  private static Discs rings(Arguments arguments, Seed seed) {
    if (arguments.has(RANDOM) || arguments.has(SIZE)) {
      Option<?> asked = arguments.has(RANDOM) ? RANDOM : SIZE;
      arguments.allowOneOf(asked, RINGS);
      arguments.allowOneOf(asked, SUM);
      return arguments.read(SIZE, size -> Discs.random(size, seed.random()));
    }
    return arguments.read(
        RINGS,
        text ->
            arguments.has(SUM)
                ? new Discs(Discs.parseRings(text), arguments.get(SUM))
                : Discs.withEqualSums(Discs.parseRings(text)));
  }
}
