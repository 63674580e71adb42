package dev.wend;

import static dev.wend.MethodContractTest.assertTruthful;
import static dev.wend.MethodContractTest.essence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.SeededGraph.Edge;
import dev.wend.local.Annealing;
import dev.wend.local.Breeding;
import dev.wend.local.Climbing;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every local method against brute force, on seeded random graphs. */
class LocalContractTest {
  private static final List<SeededGraph> GRAPHS =
      IntStream.range(0, Integer.getInteger("graphs", 300)).mapToObj(SeededGraph::new).toList();

  /** With small budgets, since many of the problems have no solution. */
  static Stream<Named<Search>> methods() {
    Climbing plain = Climbing.PLAIN.withSteps(150);
    Climbing all =
        plain.withSideways(2).withLookAhead(2).withBacktrack(true).withJump(2).withRestarts(1);
    return Stream.of(
        Named.of("hill climbing", Search.hillClimbing()),
        Named.of("steepest ascent", Search.steepestAscent()),
        Named.of("sideways", Search.steepestAscent(plain.withSideways(3))),
        Named.of("look-ahead", Search.steepestAscent(plain.withLookAhead(3))),
        Named.of("backtrack", Search.hillClimbing(plain.withBacktrack(true))),
        Named.of("jump", Search.hillClimbing(plain.withJump(2))),
        Named.of("restarts", Search.hillClimbing(plain.withRestarts(3))),
        Named.of("every remedy", Search.hillClimbing(all)),
        Named.of("enforced", Search.enforcedHillClimbing()),
        Named.of("annealing", Search.annealing(Annealing.AUTOMATIC.withSteps(80).withRestarts(1))),
        Named.of("genetic", Search.genetic(Breeding.DEFAULT.withPopulation(4).withGenerations(5))),
        Named.of("random walk", Search.randomWalk(20, 2)));
  }

  private static List<Search> variants(Search method, SeededGraph graph) {
    Search search = method.seed(graph.seed);
    return List.of(
        search,
        search.direction(Direction.BACKWARD),
        search.duplicates(
            List.of(Duplicates.NONE, Duplicates.PARENT, Duplicates.PATH)
                .get((int) (graph.seed % 3))),
        search.depthLimit((int) (graph.seed % 4)),
        search.costLimit((double) (graph.seed % 7)),
        search.nodeLimit(graph.seed % 6));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void claimsNothingFalseAndKeepsToItsLimits(Search method) {
    for (SeededGraph graph : GRAPHS) {
      for (Search search : variants(method, graph)) {
        Limits limits = search.limits();
        String context = graph + ", " + limits;
        Result<Integer, Edge> result = search.solve(graph);
        assertTruthful(result, graph, context);
        assertThat(result.statistics().expanded()).as(context).isLessThanOrEqualTo(limits.nodes());
        Plan<Integer, Edge> plan =
            result instanceof Result.Undecided<Integer, Edge> undecided
                ? undecided.closest()
                : result.solution().orElse(Plan.at(0));
        assertThat(plan.states()).as(context).doesNotHaveDuplicates();
        assertThat(plan.length()).as(context).isLessThanOrEqualTo(limits.depth());
        assertThat(Costs.less(limits.cost(), plan.cost())).as(context).isFalse();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("methods")
  void doesTheSameWatchedAndStepped(Search method) {
    for (SeededGraph graph : GRAPHS.subList(0, GRAPHS.size() / 3)) {
      for (Search search : variants(method, graph)) {
        MethodContractTest.EventCheck events = new MethodContractTest.EventCheck();
        Run<Integer, Edge> run = search.start(graph, events);
        while (run.step()) {
          assertThat(Costs.less(graph.optimum(Limits.NONE), run.lowerBound())).isFalse();
        }
        assertThat(essence(run.finish())).as("%s", graph).isEqualTo(essence(search.solve(graph)));
        assertThat(essence(search.solve(graph.inFastForms())))
            .as("%s fast", graph)
            .isEqualTo(essence(run.finish()));
        assertThat(events.generated).as("%s", graph).isEqualTo(run.statistics().generated());
        assertThat(events.found).as("%s", graph).isEqualTo(run.best().isPresent());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("methods")
  void improvesOnAKnownSolutionOrKeepsIt(Search method) {
    for (SeededGraph graph : GRAPHS) {
      Optional<Plan<Integer, Edge>> known = Search.backtracking().solve(graph).solution();
      if (known.isPresent()) {
        Result<Integer, Edge> result = method.start(graph).improving(known.get()).finish();
        assertTruthful(result, graph, graph.toString());
        assertThat(result.orElseThrow().cost()).isLessThanOrEqualTo(known.get().cost());
      }
    }
  }

  @Test
  void climbingThatBacktracksFindsASolutionWheneverThereIsOne() {
    Climbing backtrack = Climbing.PLAIN.withBacktrack(true);
    for (Climbing options :
        List.of(backtrack, backtrack.withSideways(2), backtrack.withLookAhead(3))) {
      for (Search search : List.of(Search.hillClimbing(options), Search.steepestAscent(options))) {
        for (SeededGraph graph : GRAPHS.stream().filter(SeededGraph::isAdmissible).toList()) {
          assertThat(search.solve(graph).solution().isPresent())
              .as("%s, %s", graph, options)
              .isEqualTo(!graph.solutions.isEmpty());
        }
      }
    }
  }
}
