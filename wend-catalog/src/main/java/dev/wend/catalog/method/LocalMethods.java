package dev.wend.catalog.method;

import static dev.wend.catalog.method.MethodEntry.Feature.INFORMED;
import static dev.wend.catalog.method.MethodEntry.Feature.LOCAL;
import static dev.wend.catalog.method.MethodEntry.Feature.STOCHASTIC;

import dev.wend.Search;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Type;
import dev.wend.local.Annealing;
import dev.wend.local.Breeding;
import dev.wend.local.Climbing;
import java.util.List;
import java.util.function.BiFunction;

/** The local methods, and the options that only they take. */
public final class LocalMethods {
  private static final int MOST = Integer.MAX_VALUE;

  private static final Option<Integer> SIDEWAYS =
      Option.integer("sideways", 0, MOST, "When stuck, make up to N equally good moves in a row");
  private static final Option<Integer> LOOK_AHEAD =
      Option.integer(
          "look-ahead", 1, MOST, "When stuck, look up to N moves away for a better state");
  private static final Option<Boolean> BACKTRACK =
      Option.flag(
          "backtrack", "When stuck, take the next-best untried successor, going back for it");
  private static final Option<Integer> JUMP =
      Option.integer("jump", 0, MOST, "When stuck, make N random moves and climb on");
  public static final Option<Integer> RESTARTS =
      Option.integer("restarts", 0, MOST, "Begin again up to N times");
  private static final Option<Long> STEPS =
      Option.of("steps", "N", new Type.BigInt(1), "Try at most N moves in each attempt");
  public static final Option<Long> KICKS =
      Option.of("kicks", "N", new Type.BigInt(0), "Kick N times (default: set from the problem)");
  private static final Option<Double> TEMPERATURE =
      Option.real("temperature", "T", "The first temperature (default: set from the problem)");
  private static final Option<Double> COOLING =
      Option.real("cooling", "F", "What each step multiplies the temperature by, such as 0.999");
  private static final Option<Integer> POPULATION =
      Option.integer("population", 2, MOST, "How many individuals survive each generation")
          .orElse(Integer.toString(Breeding.DEFAULT.population()));
  private static final Option<Double> MUTATION =
      Option.real("mutation", "P", "The chance that a child is mutated")
          .orElse(Double.toString(Breeding.DEFAULT.mutation()));
  private static final Option<Integer> GENERATIONS =
      Option.integer("generations", 1, MOST, "How many to breed (default: set from the problem)");

  private LocalMethods() {}

  /** In the order in which they are listed. */
  static List<MethodEntry> entries() {
    Option<?> duplicates = Methods.DUPLICATES;
    Option<?> direction = Methods.DIRECTION;
    Option<?>[] ofClimbers = {
      duplicates, direction, SIDEWAYS, LOOK_AHEAD, BACKTRACK, JUMP, RESTARTS, STEPS
    };
    return List.of(
        MethodEntry.of(
                "hill-climbing",
                "Moves to the first better successor. Neither complete nor optimal",
                arguments -> Search.hillClimbing(climbing(arguments)))
            .being(INFORMED, LOCAL, STOCHASTIC)
            .taking(ofClimbers),
        MethodEntry.of(
                "steepest-ascent",
                "Moves to the best successor, if it is better. Neither complete nor optimal",
                arguments -> Search.steepestAscent(climbing(arguments)))
            .being(INFORMED, LOCAL, STOCHASTIC)
            .taking(ofClimbers),
        MethodEntry.of(
                "enforced-hill-climbing",
                "When stuck, searches outward for a better state. Neither complete nor optimal",
                arguments -> Search.hillClimbing(climbing(arguments).withLookAhead(MOST)))
            .being(INFORMED, LOCAL, STOCHASTIC)
            .taking(duplicates, direction, RESTARTS, STEPS),
        MethodEntry.of(
                "annealing",
                "Takes worse moves ever less often as it cools. Neither complete nor optimal",
                arguments -> Search.annealing(annealing(arguments)))
            .being(INFORMED, LOCAL, STOCHASTIC)
            .taking(duplicates, direction, TEMPERATURE, COOLING, RESTARTS, STEPS),
        MethodEntry.of(
                "iterated-local-search",
                "Kicks a local optimum and climbs again. Neither complete nor optimal",
                arguments ->
                    arguments.has(KICKS)
                        ? Search.iteratedLocalSearch(arguments.get(KICKS))
                        : Search.iteratedLocalSearch())
            .being(INFORMED, LOCAL, STOCHASTIC)
            .taking(KICKS),
        MethodEntry.of(
                "genetic",
                "Breeds a population by crossover and mutation. Neither complete nor optimal",
                arguments -> Search.genetic(breeding(arguments)))
            .being(INFORMED, LOCAL, STOCHASTIC)
            .taking(duplicates, direction, POPULATION, MUTATION, GENERATIONS),
        MethodEntry.of(
                "random-walk",
                "Random moves; with --restarts, generate-and-test. Neither complete nor optimal",
                arguments ->
                    Search.randomWalk(
                        arguments.find(STEPS).orElse(Search.DEFAULT_WALK),
                        arguments.find(RESTARTS).orElse(0)))
            .being(LOCAL, STOCHASTIC)
            .taking(duplicates, direction, RESTARTS, STEPS));
  }

  private static Climbing climbing(Arguments arguments) {
    Climbing options = Climbing.PLAIN.withBacktrack(arguments.get(BACKTRACK));
    options = set(options, Climbing::withSideways, SIDEWAYS, arguments);
    options = set(options, Climbing::withLookAhead, LOOK_AHEAD, arguments);
    options = set(options, Climbing::withJump, JUMP, arguments);
    options = set(options, Climbing::withRestarts, RESTARTS, arguments);
    return set(options, Climbing::withSteps, STEPS, arguments);
  }

  private static Annealing annealing(Arguments arguments) {
    Annealing options = Annealing.AUTOMATIC;
    options = set(options, Annealing::withTemperature, TEMPERATURE, arguments);
    options = set(options, Annealing::withCooling, COOLING, arguments);
    options = set(options, Annealing::withRestarts, RESTARTS, arguments);
    return set(options, Annealing::withSteps, STEPS, arguments);
  }

  private static Breeding breeding(Arguments arguments) {
    Breeding options = Breeding.DEFAULT;
    options = set(options, Breeding::withPopulation, POPULATION, arguments);
    options = set(options, Breeding::withMutation, MUTATION, arguments);
    return set(options, Breeding::withGenerations, GENERATIONS, arguments);
  }

  /** The options with one more set if the user gave it, which is blamed if it is out of range. */
  private static <O, T> O set(
      O options, BiFunction<O, T, O> with, Option<T> option, Arguments arguments) {
    return arguments.has(option)
        ? arguments.read(option, value -> with.apply(options, value))
        : options;
  }
}
