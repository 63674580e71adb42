package dev.wend.catalog.entries;

import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.problems.couples.Couples;
import java.util.List;

/** The jealous husbands. */
public final class CouplesEntry extends PairsEntry<Couples, Couples.State> {
  /** The entry. */
  public CouplesEntry() {
    super(Couples.MOST_PAIRS, "How many couples there are", "H1 W1 H2 W2 | H3 W3 boat");
  }

  @Override
  public String name() {
    return "couples";
  }

  @Override
  public String summary() {
    return "Cross a river with no wife beside another's husband without her own";
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry("crossings", "The crossings left if nobody were jealous. Consistent"),
        new HeuristicEntry("headcount", "The crossings left, going by numbers alone. Exact"));
  }

  @Override
  Couples opening(int pairs, int seats) {
    return new Couples(pairs, seats);
  }

  @Override
  int pairsIn(String state) {
    return Couples.pairsIn(state);
  }

  @Override
  Instance<?, ?> instance(Couples puzzle) {
    Instance<Couples.State, Couples.Crossing> instance =
        Instance.of(puzzle, "headcount")
            .withHeuristic("crossings", () -> puzzle.withHeuristic(puzzle.crossings()));
    return ExactWalk.ifLarge(
        instance, puzzle.loads() * puzzle.heuristic().estimate(puzzle.start()));
  }
}
