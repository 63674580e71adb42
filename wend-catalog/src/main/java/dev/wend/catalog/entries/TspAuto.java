package dev.wend.catalog.entries;

import dev.wend.Plan;
import dev.wend.Search;
import dev.wend.catalog.method.LocalMethods;
import dev.wend.catalog.problem.Auto;
import dev.wend.catalog.problem.Stage;
import dev.wend.problems.tsp.EdgeChoices;
import dev.wend.problems.tsp.Journey;
import dev.wend.problems.tsp.Salesman;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How to find a tour when the user names no method: ever longer annealing from the best tour so
 * far, in turn with ever longer attempts to prove that tour the shortest.
 */
record TspAuto(Salesman salesman) {
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
  private static final Duration LONGEST_FIRST_CLIMB = Duration.ofSeconds(3);

  /** Up to here a proof from a climbed tour is quicker than annealing for a better one. */
  private static final int MOST_PROVED_AT_ONCE = 30;

  /** Beyond this a proof is too unlikely to be worth its time. */
  private static final int MOST_PROVED = 300;

  private static final long FIRST_STEPS_PER_CITY = 1000;
  private static final long MOST_FIRST_STEPS = 10_000_000;
  private static final long LAST_STEPS_BEFORE_PROOF = 30_000_000;
  private static final long MOST_STEPS = 100_000_000_000L;
  private static final long FIRST_NODES = 50;
  private static final int GROWTH = 4;

  /** The first and last temperatures, in {@linkplain Salesman#typicalDetour typical detours}. */
  private static final double HOT = 0.35;

  private static final double COLD = 0.03;

  Auto<Journey, String> auto() {
    int size = salesman.cities().size();
    List<Stage<Journey, String>> stages = new ArrayList<>();
    stages.add(Stage.constructing("greedy-edge", () -> Optional.of(salesman.greedyTour())));
    stages.add(
        polishing(Stage.<Journey, String>of("hill-climbing").timeLimit(LONGEST_FIRST_CLIMB)));
    if (size <= MOST_PROVED_AT_ONCE) {
      stages.add(proving(FIRST_NODES));
    }
    boolean provable = size <= MOST_PROVED;
    long steps = Math.min(FIRST_STEPS_PER_CITY * size, MOST_FIRST_STEPS);
    long last = provable ? LAST_STEPS_BEFORE_PROOF : MOST_STEPS;
    for (long nodes = FIRST_NODES; steps <= last; steps *= GROWTH, nodes *= GROWTH) {
      stages.add(annealing(steps));
      if (provable) {
        stages.add(proving(GROWTH * steps > last ? Long.MAX_VALUE : nodes));
      }
    }
    return Auto.of(stages)
        .improvingFor(DEFAULT_TIME)
        .whenFast(List.of(Stage.constructing("greedy-edge and hill-climbing", this::climbed)))
        .whenWatched(Stage.of(size <= MOST_PROVED_AT_ONCE ? "astar" : "hill-climbing"));
  }

  private Optional<Plan<Journey, String>> climbed() {
    Plan<Journey, String> greedy = salesman.greedyTour();
    Search climb = Search.hillClimbing().timeLimit(LONGEST_FIRST_CLIMB);
    return Optional.of(climb.solve(salesman.polishing(greedy)).solution().orElse(greedy));
  }

  private Plan<Journey, String> orGreedy(Optional<Plan<Journey, String>> best) {
    return best.orElseGet(salesman::greedyTour);
  }

  private Stage<Journey, String> polishing(Stage.Searching<Journey, String> search) {
    return Stage.refining(best -> polish(search, best));
  }

  private Stage.Refinement<Journey, String, Journey, String> polish(
      Stage.Searching<Journey, String> search, Optional<Plan<Journey, String>> best) {
    return new Stage.Refinement<>(search, salesman.polishing(orGreedy(best)), plan -> plan);
  }

  private Stage<Journey, String> annealing(long steps) {
    return Stage.refining(
        best ->
            polish(
                Stage.<Journey, String>of("annealing")
                    .with(LocalMethods.STEPS, steps)
                    .with(LocalMethods.TEMPERATURE, HOT * salesman.typicalDetour())
                    .with(LocalMethods.COOLING, Math.pow(COLD / HOT, 1.0 / (double) steps)),
                best));
  }

  private Stage<Journey, String> proving(long nodes) {
    return Stage.refining(
        best -> {
          EdgeChoices choices = new EdgeChoices(salesman, orGreedy(best));
          return new Stage.Refinement<>(
              Stage.<Journey, String>of("branch-and-bound").nodeLimit(nodes),
              choices,
              choices::tour);
        });
  }
}
