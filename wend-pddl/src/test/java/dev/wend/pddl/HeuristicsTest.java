package dev.wend.pddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Heuristic;
import dev.wend.Problem;
import dev.wend.Result;
import dev.wend.Search;
import dev.wend.audit.Auditor;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeuristicsTest {
  private static final String GRIPPER =
      """
      (:predicates (robot ?r) (room ?r) (hand ?h) (at ?b ?r) (free ?h) (holds ?h ?b))
      (:action move :parameters (?a ?b) :precondition (and (robot ?a) (room ?b))
        :effect (and (not (robot ?a)) (robot ?b)))
      (:action pick :parameters (?b ?r ?h) :precondition (and (at ?b ?r) (robot ?r) (free ?h))
        :effect (and (not (at ?b ?r)) (not (free ?h)) (holds ?h ?b)))
      (:action drop :parameters (?b ?r ?h) :precondition (and (holds ?h ?b) (robot ?r))
        :effect (and (at ?b ?r) (free ?h) (not (holds ?h ?b))))
      """;

  private static PlanningProblem gripper(int balls) {
    return Tasks.of(
            GRIPPER,
            "(:objects a b l r %s) (:init (room a) (room b) (robot a) (free l) (free r) %s) (:goal (and %s))"
                .formatted(
                    each("b%d ", balls), each("(at b%d a)", balls), each("(at b%d b)", balls)))
        .ground();
  }

  private static String each(String pattern, int count) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource({"BLIND,1", "GOAL_COUNT,4", "HMAX,2", "HADD,12", "FF,9", "FF_LENGTH,9", "LMCUT,9"})
  void givesTheTextbookValueForFourBalls(PlanningHeuristic heuristic, double expected) {
    Problem<State, Step> problem = gripper(4).guidedBy(heuristic);
    assertThat(problem.heuristic().estimate(problem.start())).isEqualTo(expected);
  }

  @Test
  void prefersTheSameOperatorsInPackedAndPlainForm() {
    Problem<State, Step> packed = gripper(6).guidedBy(PlanningHeuristic.FF);
    Problem<State, Step> plain =
        packed.withPreference(packed.preference(packed.heuristic()).orElseThrow());
    Search hasty = Search.greedy().deferEvaluation().preferOperators();
    long expanded = hasty.solve(packed).statistics().expanded();
    assertThat(hasty.solve(plain).statistics().expanded()).isEqualTo(expanded);
    assertThat(Search.greedy().deferEvaluation().solve(packed).statistics().expanded())
        .isGreaterThan(expanded);
  }

  @Test
  void packsFactsThatExcludeEachOtherTogether() {
    // 82 facts: two hands of 21 values, and a robot and 20 balls of 2 or 3.
    assertThat(gripper(20).packing().orElseThrow().words()).isOne();
  }

  @ParameterizedTest
  @CsvSource({"FF,11", "LMCUT,10"})
  void countsRepeatedStepsTowardsANumber(PlanningHeuristic heuristic, double expected) {
    Problem<State, Step> problem =
        Tasks.of(
                "(:functions (n)) (:action up :effect (increase (n) 3))",
                "(:init (= (n) 1)) (:goal (> (n) 31))")
            .ground()
            .guidedBy(heuristic);
    assertThat(problem.heuristic().estimate(problem.start())).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"1", "3"})
  void provesTheOptimumWhileSuccessorsWaitByBounds(int threads) {
    PlanningProblem problem = gripper(10);
    Result<State, Step> result = Search.aStar().threads(threads).solve(problem);
    assertThat(result.isOptimal()).isTrue();
    assertThat(result.orElseThrow().cost()).isEqualTo(29);
    assertThat(Search.aStar().threads(threads).costLimit(28).solve(problem).solution()).isEmpty();
  }

  @Test
  void servesSeveralThreadsAtOnce() {
    Problem<State, Step> large = gripper(10).guidedBy(PlanningHeuristic.HMAX);
    assertThat(Search.aStar().threads(3).solve(large).orElseThrow().cost()).isEqualTo(29);

    PlanningProblem small = gripper(4);
    List<State> states = Auditor.of(small).run().states();
    Heuristic<State> shared = small.heuristic();
    assertThat(states.parallelStream().map(shared::estimate).toList())
        .isEqualTo(states.stream().map(shared::estimate).toList());
  }

  @Test
  void hasAFingerprintThatFollowsTheFiles() {
    assertThat(gripper(2).fingerprint())
        .isPresent()
        .isEqualTo(gripper(2).fingerprint())
        .isNotEqualTo(gripper(3).fingerprint());
  }
}
