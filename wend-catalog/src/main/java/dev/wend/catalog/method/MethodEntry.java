package dev.wend.catalog.method;

import dev.wend.Search;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Named;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A search method by name.
 *
 * @param summary what it does, needs and promises
 * @param options those it takes besides the limits; any other method's option is an error
 * @param factory makes the search; the limits, the seed, and the options for duplicates, direction
 *     and successors are applied afterwards
 */
public record MethodEntry(
    String name,
    String summary,
    Set<Feature> features,
    List<Option<?>> options,
    Function<Arguments, Search> factory)
    implements Named {

  /** What those who run a method need to know of it. */
  public enum Feature {
    /** It can use a heuristic. */
    INFORMED,
    /** It meets solutions in order of cost, so it lists them that way too. */
    CHEAPEST_FIRST,
    /** It goes on after a solution, and each better one is worth showing. */
    IMPROVING,
    /** Its result depends on the seed. */
    STOCHASTIC,
    /** Where a problem has a landscape, it climbs on that and not on a heuristic. */
    LOCAL,
    /**
     * It searches a form of the problem that only some instances have, as a stage of their auto.
     */
    OWN_FORM
  }

  /** A method with no features and no options. */
  public static MethodEntry of(String name, String summary, Function<Arguments, Search> factory) {
    return new MethodEntry(name, summary, Set.of(), List.of(), factory);
  }

  /** This method with these features. */
  public MethodEntry being(Feature... all) {
    return new MethodEntry(name, summary, Set.of(all), options, factory);
  }

  /** This method with these options. */
  public MethodEntry taking(Option<?>... all) {
    return new MethodEntry(name, summary, features, List.of(all), factory);
  }

  /** Whether the method has {@code feature}. */
  public boolean is(Feature feature) {
    return features.contains(feature);
  }

  /** Whether the method takes {@code option}. */
  public boolean takes(Option<?> option) {
    for (Option<?> own : options) {
      if (own.name().equals(option.name())) {
        return true;
      }
    }
    return false;
  }

  /** The search that {@code arguments} describe, with its limits. */
  public Search search(Arguments arguments, Seed seed) {
    Search search;
    try {
      search = factory.apply(arguments);
      search = search.limits(search.limits().and(SearchOptions.limits(arguments)));
    } catch (IllegalArgumentException bad) {
      throw new BadInputException(String.valueOf(bad.getMessage()));
    }
    if (arguments.has(Methods.DUPLICATES)) {
      search = search.duplicates(arguments.get(Methods.DUPLICATES));
    }
    if (arguments.has(Methods.DIRECTION)) {
      search = search.direction(arguments.get(Methods.DIRECTION));
    }
    if (arguments.has(Methods.DEFERRED)) {
      search = search.deferEvaluation();
    }
    if (arguments.has(Methods.PREFERRED)) {
      search = search.preferOperators();
    }
    if (arguments.has(Methods.MAX_SUCCESSORS)) {
      search = search.maxSuccessors(arguments.get(Methods.MAX_SUCCESSORS));
    }
    return is(Feature.STOCHASTIC) ? search.seed(seed.use()) : search;
  }
}
