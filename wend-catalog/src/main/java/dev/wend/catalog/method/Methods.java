package dev.wend.catalog.method;

import static dev.wend.catalog.method.MethodEntry.Feature.CHEAPEST_FIRST;
import static dev.wend.catalog.method.MethodEntry.Feature.IMPROVING;
import static dev.wend.catalog.method.MethodEntry.Feature.INFORMED;

import dev.wend.Direction;
import dev.wend.Duplicates;
import dev.wend.Search;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Names;
import dev.wend.catalog.option.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every method that has a name. */
public final class Methods {
  private static final int MOST = Integer.MAX_VALUE;

  public static final Option<Duplicates> DUPLICATES =
      Option.choice("duplicates", Duplicates.values(), "Which repeated states to drop");
  public static final Option<Direction> DIRECTION =
      Option.choice("direction", Direction.values(), "Which end to search from");
  public static final Option<Double> WEIGHT =
      Option.real("weight", "W", "Rank by g + W*h (default: 1 for astar, 2 for anytime)");
  static final Option<Integer> MAX_SUCCESSORS =
      Option.integer("max-successors", 1, MOST, "Keep only each expansion's N best successors");
  public static final Option<Boolean> DEFERRED =
      Option.flag("deferred", "Estimate a state only when it is taken; it waits by its parent's h");
  public static final Option<Boolean> PREFERRED =
      Option.flag("preferred", "Favour the moves that the heuristic prefers, if it names any");
  static final Option<Integer> BEAM_WIDTH =
      Option.integer("beam-width", 1, MOST, "How many states stay in the frontier").orElse("100");
  public static final Option<Integer> STEP =
      Option.integer("step", 1, MOST, "How far the depth limit rises each pass").orElse("1");
  static final Option<Integer> MAX_NODES =
      Option.integer(
          "max-nodes",
          1,
          MOST,
          "How many nodes to hold (default: what fits --memory-limit, or else a million)");

  private static final List<MethodEntry> SYSTEMATIC =
      List.of(
          MethodEntry.of(
                  "bfs",
                  "Breadth-first. Complete; optimal when all moves cost the same",
                  arguments -> Search.breadthFirst())
              .being(CHEAPEST_FIRST)
              .taking(DUPLICATES, DIRECTION),
          MethodEntry.of(
                  "dfs",
                  "Depth-first, with a stack. Complete on a finite space; not optimal",
                  arguments -> Search.depthFirst())
              .taking(DUPLICATES, DIRECTION),
          MethodEntry.of(
                  "ucs",
                  "Uniform cost (Dijkstra): cheapest path first. Complete and optimal",
                  arguments -> Search.uniformCost())
              .being(CHEAPEST_FIRST)
              .taking(DUPLICATES, DIRECTION),
          MethodEntry.of(
                  "backtracking",
                  "Depth-first in linear memory. Complete on a finite space; not optimal",
                  arguments -> Search.backtracking())
              .taking(DUPLICATES, DIRECTION),
          MethodEntry.of(
                  "dls",
                  "Depth-limited. Needs --depth-limit. A cut-off is undecided; not optimal",
                  arguments -> Search.depthLimited(arguments.get(SearchOptions.DEPTH_LIMIT)))
              .taking(DUPLICATES, DIRECTION),
          MethodEntry.of(
                  "ids",
                  "Iterative deepening, in linear memory. Complete; optimal with unit costs and step 1",
                  arguments -> Search.iterativeDeepening(arguments.get(STEP)))
              .being(CHEAPEST_FIRST)
              .taking(DUPLICATES, DIRECTION, STEP),
          MethodEntry.of(
                  "bidirectional",
                  "From both ends, blind unless -H is given. Needs goal states and predecessors. Optimal",
                  arguments ->
                      arguments.has(SearchOptions.HEURISTIC)
                          ? Search.bidirectionalAStar()
                          : Search.bidirectional())
              .being(INFORMED, CHEAPEST_FIRST)
              .taking(DUPLICATES),
          MethodEntry.of(
                  "bidirectional-astar",
                  "Meets in the middle. Needs goal states and predecessors. Optimal with admissible h",
                  arguments -> Search.bidirectionalAStar())
              .being(INFORMED, CHEAPEST_FIRST)
              .taking(DUPLICATES),
          MethodEntry.of(
                  "jps",
                  "Jump point search. Needs a grid with eight directions and equal costs. Optimal",
                  arguments -> Search.aStar())
              .being(MethodEntry.Feature.OWN_FORM, CHEAPEST_FIRST),
          MethodEntry.of(
                  "greedy",
                  "Least h first. Complete on a finite space; not optimal",
                  arguments -> Search.greedy())
              .being(INFORMED)
              .taking(DUPLICATES, DIRECTION, MAX_SUCCESSORS, DEFERRED, PREFERRED),
          MethodEntry.of(
                  "beam",
                  "Greedy with a frontier of fixed width. Neither complete nor optimal",
                  arguments -> Search.beam(arguments.get(BEAM_WIDTH)))
              .being(INFORMED)
              .taking(DUPLICATES, DIRECTION, MAX_SUCCESSORS, BEAM_WIDTH),
          MethodEntry.of(
                  "layered-beam",
                  "Breadth-first, keeping the best few of each depth. Neither complete nor optimal",
                  arguments -> Search.layeredBeam(arguments.get(BEAM_WIDTH)))
              .being(INFORMED)
              .taking(DUPLICATES, DIRECTION, MAX_SUCCESSORS, BEAM_WIDTH),
          MethodEntry.of(
                  "astar",
                  "Least g + h first. Complete; optimal with admissible h, or within --weight of it",
                  arguments -> Search.aStar(arguments.find(WEIGHT).orElse(1.0)))
              .being(INFORMED, CHEAPEST_FIRST)
              .taking(DUPLICATES, DIRECTION, MAX_SUCCESSORS, WEIGHT, DEFERRED, PREFERRED),
          MethodEntry.of(
                  "anytime",
                  "Weighted A* that goes on improving, with a bound. Ends optimal with admissible h",
                  arguments -> Search.anytime(arguments.find(WEIGHT).orElse(2.0)))
              .being(INFORMED, IMPROVING)
              .taking(DUPLICATES, DIRECTION, MAX_SUCCESSORS, WEIGHT, DEFERRED, PREFERRED),
          MethodEntry.of(
                  "idastar",
                  "Iterative deepening on g + h, in linear memory. Complete; optimal with admissible h",
                  arguments -> Search.idaStar())
              .being(INFORMED, CHEAPEST_FIRST)
              .taking(DUPLICATES, DIRECTION),
          MethodEntry.of(
                  "rbfs",
                  "Recursive best-first, in linear memory. Complete; optimal with admissible h",
                  arguments -> Search.recursiveBestFirst())
              .being(INFORMED, CHEAPEST_FIRST)
              .taking(DUPLICATES, DIRECTION),
          MethodEntry.of(
                  "smastar",
                  "A* in bounded memory. Optimal with admissible h, if the path fits",
                  Methods::smaStar)
              .being(INFORMED, CHEAPEST_FIRST)
              .taking(DUPLICATES, DIRECTION, MAX_NODES),
          MethodEntry.of(
                  "branch-and-bound",
                  "Depth-first, pruned by the best so far. Optimal on a finite space with admissible h",
                  arguments -> Search.branchAndBound())
              .being(INFORMED, IMPROVING)
              .taking(DUPLICATES, DIRECTION));

  /** In the order in which they are listed. */
  public static final List<MethodEntry> ALL =
      Stream.concat(SYSTEMATIC.stream(), LocalMethods.entries().stream()).toList();

  /** Every option that only some methods take. */
  public static final List<Option<?>> OPTIONS = optionsOfAll();

  private Methods() {}

  /** The method of that name, or an error that suggests one. */
  public static MethodEntry named(String name) {
    return Names.choose("algorithm", name, ALL);
  }

  /** The names of those {@code methods} that take {@code option}. */
  public static List<String> taking(Option<?> option, List<MethodEntry> methods) {
    return Names.of(methods.stream().filter(method -> method.takes(option)).toList());
  }

  private static Search smaStar(Arguments arguments) {
    if (arguments.has(MAX_NODES)) {
      return Search.smaStar(arguments.get(MAX_NODES));
    }
    return arguments.has(SearchOptions.MEMORY_LIMIT) ? Search.smaStar(MOST) : Search.smaStar();
  }

  private static List<Option<?>> optionsOfAll() {
    Map<String, Option<?>> byName = new LinkedHashMap<>();
    for (MethodEntry method : ALL) {
      for (Option<?> option : method.options()) {
        byName.putIfAbsent(option.name(), option);
      }
    }
    return List.copyOf(byName.values());
  }
}
