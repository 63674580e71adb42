package dev.wend.catalog.solve;

import static dev.wend.catalog.method.SearchOptions.ALGORITHM;
import static dev.wend.catalog.method.SearchOptions.HEURISTIC;

import dev.wend.Problem;
import dev.wend.catalog.method.MethodEntry;
import dev.wend.catalog.method.Methods;
import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Names;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.catalog.source.Additions;
import dev.wend.catalog.source.SourceFaults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a user wants instances to be searched.
 *
 * @param method empty for {@code auto}
 */
public record Request(Optional<MethodEntry> method, Arguments arguments, Seed seed) {

  /**
   * The request that {@code arguments} make.
   *
   * @throws BadInputException if they hold an option that the method does not take
   */
  public static Request of(Arguments arguments) {
    Request request = new Request(methodOf(arguments), arguments, SearchOptions.seed(arguments));
    if (request.method.isPresent()) {
      request.check(request.method.get());
    }
    return request;
  }

  private static Optional<MethodEntry> methodOf(Arguments arguments) {
    List<String> names = new ArrayList<>(List.of(SearchOptions.AUTO));
    List<MethodEntry> methods = methods(arguments);
    names.addAll(Names.of(methods));
    String name = arguments.read(ALGORITHM, typed -> Names.match("algorithm", typed, names));
    return name.equals(SearchOptions.AUTO)
        ? Optional.empty()
        : Optional.of(Names.choose("algorithm", name, methods));
  }

  /** The built-in methods, and any that {@code arguments} add. */
  public static List<MethodEntry> methods(Arguments arguments) {
    return arguments.has(SearchOptions.WITH) ? Additions.of(arguments).methods() : Methods.ALL;
  }

  /**
   * The instances of {@code entry} that the arguments describe, with any heuristics that they add.
   */
  public List<Instance<?, ?>> instances(ProblemEntry entry) {
    try {
      List<Instance<?, ?>> instances = entry.instances(arguments, seed);
      return arguments.has(SearchOptions.WITH)
          ? Additions.of(arguments).addTo(instances, arguments)
          : instances;
    } catch (IllegalArgumentException bad) {
      throw new BadInputException(SourceFaults.explain(bad).orElse(bad.getMessage() + ""));
    }
  }

  private void check(MethodEntry chosen) {
    for (Option<?> option : methodOptions()) {
      if (!chosen.takes(option)) {
        throw new BadInputException(
            option,
            chosen.name()
                + " does not take it. These do: "
                + String.join(", ", Methods.taking(option, methods(arguments))));
      }
    }
  }

  /** As many threads as the user asked for, or else all cores for {@code auto} where it is safe. */
  public int threads(Instance<?, ?> instance) {
    boolean takesAll = method.isEmpty() && instance.isThreadSafe();
    return arguments
        .find(SearchOptions.THREADS)
        .orElse(takesAll ? Runtime.getRuntime().availableProcessors() : 1);
  }

  /** The options given that only some methods take. */
  List<Option<?>> methodOptions() {
    List<Option<?>> given = new ArrayList<>();
    for (Option<?> option : Methods.OPTIONS) {
      if (arguments.has(option)) {
        given.add(option);
      }
    }
    return given;
  }

  /** Whether {@code candidate} would ignore nothing that was given. */
  boolean suits(MethodEntry candidate) {
    for (Option<?> option : methodOptions()) {
      if (!candidate.takes(option)) {
        return false;
      }
    }
    return candidate.is(MethodEntry.Feature.INFORMED)
        || !arguments.has(HEURISTIC)
        || Names.key(arguments.get(HEURISTIC)).equals(HeuristicEntry.ZERO.name());
  }

  /** The name of the user's heuristic as the instance spells it, or else {@code fallback}. */
  public String heuristic(Instance<?, ?> instance, String fallback) {
    return arguments.has(HEURISTIC)
        ? arguments.read(HEURISTIC, typed -> Names.match("heuristic", typed, instance.heuristics()))
        : fallback;
  }

  /** The instance's problem with that heuristic and the user's order of moves. */
  <S, A> Problem<S, A> problem(Instance<S, A> instance, String heuristic) {
    Problem<S, A> problem = instance.problem(heuristic);
    return arguments.has(SearchOptions.MOVE_ORDER)
        ? arguments.read(SearchOptions.MOVE_ORDER, names -> MoveOrder.apply(problem, names))
        : problem;
  }
}
