package dev.wend.catalog.entries;

import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.Auto;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.catalog.problem.Stage;
import dev.wend.problems.hanoi.Hanoi;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The Towers of Hanoi. */
public final class HanoiEntry implements ProblemEntry {
  private static final int MOST_DISKS_FOR_A_TABLE = 17;
  private static final long EASY_NODES = 1_000_000;
  private static final Duration TIME_WITH_A_TABLE = Duration.ofSeconds(60);
  private static final Duration TIME_TO_IMPROVE = Duration.ofSeconds(10);

  private static final Option<Integer> DISKS =
      Option.integer("disks", 1, Hanoi.MOST_DISKS, "How many disks there are").orElse("3");
  private static final Option<Integer> PEGS =
      Option.integer("pegs", 3, Hanoi.MOST_PEGS, "How many pegs there are").orElse("3");
  private static final Option<String> START =
      Option.text("start", "PEGS", "Each peg's disks from the bottom up, as in \"3 2 | 1 | -\"");
  private static final Option<Boolean> RANDOM =
      Option.flag("random", "Start with each disk on any peg");

  @Override
  public String name() {
    return "hanoi";
  }

  @Override
  public String summary() {
    return "The Towers of Hanoi, on three pegs or more";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(DISKS, PEGS, START, RANDOM);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry("misplaced", "The disks that are not on the last peg. Consistent"),
        new HeuristicEntry(
            "groups", "The moves that groups of disks need alone. Consistent; exact on 3 pegs"),
        new HeuristicEntry(
            "large-groups", "Groups of up to 14 disks, from a stored table. Consistent"),
        new HeuristicEntry("bousch", "Groups, raised on 4 pegs by Bousch's theorem. Admissible"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(START, RANDOM);
    Hanoi hanoi = puzzle(arguments, seed);
    return List.of(
        Instance.of(hanoi, "groups")
            .withHeuristic("misplaced", () -> hanoi.withHeuristic(hanoi.misplaced()))
            .withHeuristic("large-groups", () -> hanoi.withHeuristic(hanoi.largeGroups()))
            .withHeuristic("bousch", () -> hanoi.withHeuristic(hanoi.bousch()))
            .onlyOnRequest("large-groups")
            .withAuto(auto(hanoi)));
  }

  private static Hanoi puzzle(Arguments arguments, Seed seed) {
    if (!arguments.has(START)) {
      Hanoi tower = arguments.read(DISKS, disks -> new Hanoi(disks, arguments.get(PEGS)));
      return arguments.has(RANDOM) ? tower.random(seed.random()) : tower;
    }
    Hanoi given = arguments.read(START, Hanoi::from);
    checkAgrees(arguments, DISKS, given.disks());
    checkAgrees(arguments, PEGS, given.pegs());
    return given;
  }

  private static void checkAgrees(Arguments arguments, Option<Integer> size, int inStart) {
    if (arguments.has(size) && arguments.get(size) != inStart) {
      throw new BadInputException(size, START + " has " + inStart + ", not " + arguments.get(size));
    }
  }

  private static Auto<Hanoi.State, Hanoi.Move> auto(Hanoi hanoi) {
    Stage.Searching<Hanoi.State, Hanoi.Move> aStar = Stage.of("astar");
    if (hanoi.pegs() == 3) {
      // IDA* walks straight to the goal, but only by the exact estimate: with another, A* takes
      // over.
      return Auto.of(
          Stage.<Hanoi.State, Hanoi.Move>of("idastar")
              .on(() -> hanoi)
              .heuristic("groups")
              .with(SearchOptions.THREADS, 1));
    }
    Stage<Hanoi.State, Hanoi.Move> recipe =
        Stage.constructing("frame-stewart", () -> Optional.of(hanoi.frameStewart()));
    if (hanoi.hasExactHeuristic()) {
      return Auto.of(aStar).whenFast(List.of(recipe));
    }
    // One step of A* is enough to take the bound at the start, which settles a tower on four pegs.
    Stage<Hanoi.State, Hanoi.Move> bound = aStar.heuristic("bousch").nodeLimit(1);
    if (hanoi.pegs() == 4 && hanoi.disks() <= MOST_DISKS_FOR_A_TABLE) {
      return Auto.of(recipe, bound, aStar.nodeLimit(EASY_NODES), aStar.heuristic("large-groups"))
          .improvingFor(TIME_WITH_A_TABLE)
          .whenWatched(aStar);
    }
    return Auto.of(recipe, bound, Stage.of("bidirectional"))
        .improvingFor(TIME_TO_IMPROVE)
        .whenWatched(aStar);
  }
}
