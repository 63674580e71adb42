package dev.wend.catalog.entries;

import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.problems.missionaries.Missionaries;
import java.util.List;

/** Missionaries and cannibals. */
public final class MissionariesEntry extends PairsEntry<Missionaries, Missionaries.State> {
  /** The entry. */
  public MissionariesEntry() {
    super(Missionaries.MOST_PAIRS, "How many there are of each kind", "3M 1C | 0M 2C boat");
  }

  @Override
  public String name() {
    return "missionaries";
  }

  @Override
  public String summary() {
    return "Cross a river with the missionaries never outnumbered by the cannibals";
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry("crossings", "The crossings left if any company were safe. Consistent"));
  }

  @Override
  Missionaries opening(int pairs, int seats) {
    return new Missionaries(pairs, seats);
  }

  @Override
  int pairsIn(String state) {
    return Missionaries.pairsIn(state);
  }

  @Override
  Instance<?, ?> instance(Missionaries puzzle) {
    return Instance.of(puzzle, "crossings");
  }
}
