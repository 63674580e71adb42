package dev.wend.catalog;

import dev.wend.catalog.entries.QueensEntry;
import dev.wend.catalog.entries.TilesEntry;
import dev.wend.catalog.option.Names;
import dev.wend.catalog.problem.ProblemEntry;
import java.util.List;

/** Every problem that has a name. */
public final class Catalog {
  /** In the order in which they are listed. */
  public static final List<ProblemEntry> PROBLEMS =
      List.of(
          // One line for each problem.
          new TilesEntry(), new QueensEntry());

  private Catalog() {}

  /** The problem of that name, or an error that suggests one. */
  public static ProblemEntry problem(String name) {
    return Names.choose("problem", name, PROBLEMS);
  }
}
