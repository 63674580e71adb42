package dev.wend.benchmarks;

import dev.wend.Result;
import dev.wend.catalog.entries.ColoringEntry;
import dev.wend.catalog.entries.TspEntry;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.solve.Request;
import dev.wend.catalog.solve.Solver;
import dev.wend.problems.coloring.Regions;
import dev.wend.problems.tsp.Cities;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jgrapht.Graph;
import org.jgrapht.alg.color.BrownBacktrackColoring;
import org.jgrapht.alg.tour.HeldKarpTSP;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.jgrapht.graph.SimpleGraph;

/**
 * {@code auto} against JGraphT's exact solvers, from a graph in memory to a proved optimum. The
 * work that each entrant reports is that optimum.
 */
final class TourAndColouringRaces {
  private static final int CITIES = 17;
  private static final int BOARD = 6;

  private TourAndColouringRaces() {}

  static List<Race> all() {
    return List.of(
        tour("tsp", () -> Cities.random(CITIES, new SplittableRandom(1))),
        colouring("coloring", TourAndColouringRaces::queensGraph));
  }

  /** The race that is named {@code tsp:FILE} or {@code coloring:FILE}. */
  static Optional<Race> onFile(String name) {
    String file = name.substring(name.indexOf(':') + 1);
    if (name.startsWith("tsp:")) {
      return Optional.of(tour(name, () -> Cities.read(Path.of(file))));
    }
    return name.startsWith("coloring:")
        ? Optional.of(colouring(name, () -> Regions.read(Path.of(file))))
        : Optional.empty();
  }

  private static Race tour(String name, Callable<Cities> source) {
    return race(name, source, TspEntry::instance, TourAndColouringRaces::heldKarp);
  }

  private static Race colouring(String name, Callable<Regions> source) {
    return race(name, source, ColoringEntry::fewest, TourAndColouringRaces::brown);
  }

  private static <T> Race race(
      String name,
      Callable<T> source,
      Function<T, Instance<?, ?>> ours,
      Function<T, Race.Job> theirs) {
    return Race.toTheAnswer(
        name,
        new Race.Entrant(
            "wend",
            () -> {
              T input = source.call();
              return () -> optimum(ours.apply(input));
            }),
        new Race.Entrant(
            "jgrapht",
            () -> {
              Race.Job job = theirs.apply(source.call());
              long optimum = optimum(ours.apply(source.call()));
              return () -> {
                Race.expect(optimum, job.run());
                return optimum;
              };
            }));
  }

  private static long optimum(Instance<?, ?> instance) {
    Result<?, ?> result = Solver.solve(instance, Request.of(Arguments.NONE)).result();
    if (!result.isOptimal()) {
      throw new AssertionError(result);
    }
    return Math.round(result.orElseThrow().cost());
  }

  private static Race.Job heldKarp(Cities cities) {
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
    for (int city = 0; city < cities.size(); city++) {
      graph.addVertex(city);
      for (int other = 0; other < city; other++) {
        graph.setEdgeWeight(graph.addEdge(city, other), cities.distance(city, other));
        graph.setEdgeWeight(graph.addEdge(other, city), cities.distance(other, city));
      }
    }
    return () ->
        Math.round(new HeldKarpTSP<Integer, DefaultWeightedEdge>().getTour(graph).getWeight());
  }

  private static Race.Job brown(Regions regions) {
    Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
    for (int region = 0; region < regions.size(); region++) {
      graph.addVertex(region);
      for (int other = 0; other < region; other++) {
        if (regions.areNeighbours(region, other)) {
          graph.addEdge(other, region);
        }
      }
    }
    return () -> new BrownBacktrackColoring<>(graph).getChromaticNumber();
  }

  /** Squares are neighbours where a queen on one attacks the other. */
  private static Regions queensGraph() {
    Regions.Builder builder = new Regions.Builder();
    for (int one = 0; one < BOARD * BOARD; one++) {
      for (int other = 0; other < one; other++) {
        int rows = one / BOARD - other / BOARD;
        int columns = Math.abs(one % BOARD - other % BOARD);
        if (rows == 0 || columns == 0 || rows == columns) {
          builder.border(one, other);
        }
      }
    }
    return builder.build(BOARD * BOARD);
  }
}
