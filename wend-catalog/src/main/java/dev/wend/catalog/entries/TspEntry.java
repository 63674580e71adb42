package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.tsp.Cities;
import dev.wend.problems.tsp.DistanceTable;
import dev.wend.problems.tsp.Journey;
import dev.wend.problems.tsp.Salesman;
import dev.wend.problems.tsp.TourHeuristic;
import java.nio.file.Path;
import java.util.List;

/** The travelling salesman. */
public final class TspEntry implements ProblemEntry {
  private static final Option<Path> FILE =
      Option.file("file", "A TSPLIB file, or a CSV of points or distances").positional();
  private static final Option<Integer> CITIES =
      Option.integer("cities", 1, Cities.MOST_POINTS, "Without a file: how many random cities")
          .orElse("8");

  @Override
  public String name() {
    return "tsp";
  }

  @Override
  public String summary() {
    return "The shortest round trip through every city";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(FILE, CITIES);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry("spanning-tree", "The shortest tree over the cities left. Admissible"),
        new HeuristicEntry("held-karp", "1-trees with penalties on the cities. Admissible"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(FILE, CITIES);
    if (arguments.has(FILE)) {
      Cities cities = arguments.read(FILE, Cities::read);
      return List.of(instance(cities).withNote(cities.summary()));
    }
    Cities cities = Cities.random(arguments.get(CITIES), seed.random());
    return List.of(instance(cities).withNote(DistanceTable.of(cities)));
  }

  /** The instance for any cities, with the {@code auto} that the command uses. */
  public static Instance<Journey, String> instance(Cities cities) {
    Salesman salesman = new Salesman(cities);
    return Instance.of(salesman, TourHeuristic.HELD_KARP.toString())
        .withHeuristic(
            TourHeuristic.SPANNING_TREE.toString(),
            () -> salesman.guidedBy(TourHeuristic.SPANNING_TREE))
        .withAuto(new TspAuto(salesman).auto());
  }
}
