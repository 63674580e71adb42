package dev.wend.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Costs;
import dev.wend.Heuristic;
import dev.wend.Problem;
import dev.wend.Reversal;
import dev.wend.Trait;
import dev.wend.form.Packing;
import dev.wend.problems.StateGraph.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every problem owes a search, checked by brute force on all its reachable states. */
public final class ProblemContract<S, A> {
  private static final int STATES_SAMPLED = 200;

  private final Problem<S, A> problem;
  private final StateGraph<S, A> graph;
  private final Map<S, Double> costsToGoal;

  private ProblemContract(Problem<S, A> problem) {
    this.problem = problem;
    this.graph = new StateGraph<>(List.of(problem.start()), problem::successors);
    this.costsToGoal = graph.costsTo(problem::isGoal);
  }

  /** Checks the traits, the heuristic, the fast forms and the reversal. */
  public static <S, A> ProblemContract<S, A> check(Problem<S, A> problem) {
    ProblemContract<S, A> contract = new ProblemContract<>(problem);
    contract.checkClaims();
    problem.packing().ifPresent(contract::checkPacking);
    problem.reversal().ifPresent(contract::checkReversal);
    return contract.andHeuristic(problem.heuristic()).andHeuristic(Heuristic.zero());
  }

  /** Checks a heuristic's promise, and the fast forms under it. */
  public ProblemContract<S, A> andHeuristic(Heuristic<S> heuristic) {
    checkPromise(heuristic, graph, costsToGoal);
    FormContract<S, A> forms = new FormContract<>(graph, problem::isGoal, heuristic);
    problem
        .packedMoves(heuristic)
        .ifPresent(moves -> forms.checkPackedMoves(problem.packing().orElseThrow(), moves));
    problem
        .cursor(problem.start(), heuristic)
        .ifPresent(c -> forms.checkCursor(c, problem.start()));
    for (S state : sample()) {
      problem.cursor(state, heuristic).ifPresent(cursor -> forms.checkMoves(cursor, state));
    }
    return this;
  }

  /** Checks that states are written on one line that {@code parser} reads back, and drawn. */
  public ProblemContract<S, A> andParser(Function<String, S> parser) {
    for (S state : sample()) {
      String line = problem.describe(state);
      assertThat(line).hasLineCount(1);
      assertThat(parser.apply(line)).isEqualTo(state).hasSameHashCodeAs(state);
      assertThat(parser.apply(" " + line.toLowerCase(Locale.ROOT).replace(" ", "  ") + "\r\n"))
          .isEqualTo(state);
      assertThat(problem.draw(state)).isNotBlank().matches("[ -~\\n]+");
    }
    return this;
  }

  /** Checks that the problem's heuristic is the true cost everywhere. */
  public ProblemContract<S, A> andExactHeuristic() {
    Heuristic<S> heuristic = problem.heuristic();
    assertThat(states()).allMatch(state -> heuristic.estimate(state) == trueCost(state));
    return this;
  }

  /** Checks that the moves lead to just the states that a plain statement of the rules allows. */
  public ProblemContract<S, A> andMovesLeadTo(Function<S, Stream<S>> rules) {
    for (S state : states()) {
      assertThat(tally(graph.movesFrom(state).stream().map(Move::state)))
          .as("moves from %s", state)
          .isEqualTo(tally(rules.apply(state)));
    }
    return this;
  }

  /** The reachable states. */
  public Set<S> states() {
    return graph.states();
  }

  /** The cost of the cheapest solution from a reachable state; infinite if there is none. */
  public double trueCost(S state) {
    return costsToGoal.getOrDefault(state, Double.POSITIVE_INFINITY);
  }

  private List<S> sample() {
    List<S> all = new ArrayList<>(states());
    Collections.shuffle(all, new Random(1));
    return all.subList(0, Math.min(all.size(), STATES_SAMPLED));
  }

  private void checkClaims() {
    Set<Trait> traits = problem.traits();
    if (traits.contains(Trait.SOLVABLE)) {
      assertThat(costsToGoal).as("declared solvable").isNotEmpty();
    }
    problem.whyUnsolvable().ifPresent(why -> assertThat(costsToGoal).as(why).isEmpty());
    for (S state : states()) {
      List<Move<S, A>> moves = graph.movesFrom(state);
      assertThat(StateGraph.list(problem::successors, state)).as("asked again").isEqualTo(moves);
      assertThat(moves.stream().map(move -> move.action().toString())).doesNotHaveDuplicates();
      if (traits.contains(Trait.UNIT_COSTS)) {
        assertThat(moves).allMatch(move -> move.cost() == 1);
      }
      if (traits.contains(Trait.TREE)) {
        assertThat(graph.movesInto(state)).hasSize(state.equals(problem.start()) ? 0 : 1);
      }
    }
  }

  private void checkPacking(Packing<S> packing) {
    for (S state : states()) {
      assertThat(packing.unpack(FormContract.packed(packing, state))).isEqualTo(state);
    }
  }

  private void checkReversal(Reversal<S, A> reversal) {
    assertThat(reversal.goals()).allMatch(problem::isGoal);
    assertThat(reversal.goals()).containsAll(states().stream().filter(problem::isGoal).toList());
    StateGraph<S, A> backward = new StateGraph<>(reversal.goals(), reversal::predecessors);
    assertThat(backward.states().containsAll(costsToGoal.keySet())).as("all lead back").isTrue();
    for (S state : backward.states()) {
      for (Move<S, A> move : backward.movesFrom(state)) {
        assertThat(StateGraph.list(problem::successors, move.state()))
            .contains(new Move<>(move.action(), state, move.cost()));
      }
      if (states().contains(state)) {
        assertThat(backward.movesFrom(state)).containsAll(graph.movesInto(state));
      }
    }
    Predicate<S> isStart = problem.start()::equals;
    checkPromise(reversal.heuristic(), backward, backward.costsTo(isStart));
    for (Heuristic<S> heuristic : List.of(reversal.heuristic(), Heuristic.<S>zero())) {
      FormContract<S, A> forms = new FormContract<>(backward, isStart, heuristic);
      reversal
          .packedMoves(heuristic)
          .ifPresent(moves -> forms.checkPackedMoves(problem.packing().orElseThrow(), moves));
    }
  }

  private static <S, A> void checkPromise(
      Heuristic<S> heuristic, StateGraph<S, A> graph, Map<S, Double> trueCosts) {
    for (S state : graph.states()) {
      double most = Double.POSITIVE_INFINITY;
      if (heuristic.isAdmissible()) {
        most = trueCosts.getOrDefault(state, most);
      }
      if (heuristic.promise() == Heuristic.Promise.CONSISTENT) {
        for (Move<S, A> move : graph.movesFrom(state)) {
          most = Math.min(most, move.cost() + heuristic.estimate(move.state()));
        }
      }
      double estimate = heuristic.estimate(state);
      assertThat(estimate >= 0 && !Costs.less(most, estimate))
          .as("the estimate of %s is %s, and may be at most %s", state, estimate, most)
          .isTrue();
    }
  }

  private static <T> Map<T, Long> tally(Stream<T> items) {
    return items.collect(Collectors.groupingBy(item -> item, Collectors.counting()));
  }
}
