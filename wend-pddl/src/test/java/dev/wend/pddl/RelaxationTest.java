package dev.wend.pddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Heuristic;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Search;
import dev.wend.audit.Audit;
import dev.wend.audit.Auditor;
import dev.wend.form.IncrementalMoves;
import dev.wend.pddl.estimate.Relaxation;
import dev.wend.pddl.packed.PackedTask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shortcuts of the relaxed heuristics, on random tasks that are large enough to use them. */
class RelaxationTest {
  private static final int TASKS = Integer.getInteger("tasks", 150) / 5;
  private static final int PLACES = 4;
  private static final int COUNTERS = 3;

  private record Rule(List<String> needs, String drops, String gives, int cost) {}

  /**
   * Three tokens on four places each. A move comes in variants that differ in what else it needs.
   */
  private static List<Rule> rules(Random random) {
    List<Rule> rules = new ArrayList<>();
    for (int move = 0; move < 24; move++) {
      int token = random.nextInt(3);
      int from = random.nextInt(PLACES);
      int to = (from + 1 + random.nextInt(PLACES - 1)) % PLACES;
      int cost = random.nextInt(5);
      for (int variant = 0; variant < PLACES * PLACES; variant++) {
        if (random.nextInt(4) <= move % 4) {
          List<String> needs =
              List.of(
                  at(token, from),
                  at(token + 1, variant / PLACES),
                  at(token + 2, variant % PLACES));
          rules.add(
              new Rule(
                  needs.subList(0, random.nextInt(12) == 0 ? 2 : 3),
                  at(token, from),
                  at(token, to),
                  cost + random.nextInt(8) / 7));
        }
      }
    }
    return rules;
  }

  private static String at(int token, int place) {
    return "(at t%d p%d)".formatted(token % 3, place);
  }

  private static PlanningProblem problem(List<Rule> rules) {
    StringBuilder domain =
        new StringBuilder("(:constants t0 t1 t2 p0 p1 p2 p3) (:predicates (at ?t ?p))");
    for (Rule rule : rules) {
      domain.append(
          "(:action a%d :precondition (and %s) :effect (and (not %s) %s (increase (total-cost) %d)))"
              .formatted(
                  domain.length(), String.join("", rule.needs), rule.drops, rule.gives, rule.cost));
    }
    return Tasks.of(
            domain.toString(),
            "(:init (at t0 p0) (at t1 p0) (at t2 p0)) (:goal (and (at t0 p3) (at t1 p3) (at t2 p3))) (:metric minimize (total-cost))")
        .ground();
  }

  private static double textbookSum(List<Rule> rules, List<String> facts) {
    Map<String, Double> costs = new HashMap<>();
    facts.forEach(fact -> costs.put(fact, 0.0));
    ToDoubleFunction<String> cost = fact -> costs.getOrDefault(fact, Double.POSITIVE_INFINITY);
    for (int round = 0; round < 3 * PLACES; round++) {
      for (Rule rule : rules) {
        costs.merge(rule.gives, rule.cost + rule.needs.stream().mapToDouble(cost).sum(), Math::min);
      }
    }
    return Stream.of(at(0, 3), at(1, 3), at(2, 3)).mapToDouble(cost).sum();
  }

  @Test
  void factoringKeepsTheSumAndFindsAPlanWithinIt() {
    int compared = 0;
    for (int seed = 0; seed < TASKS; seed++) {
      List<Rule> rules = rules(new Random(seed));
      PlanningProblem problem = problem(rules);
      Heuristic<State> max = problem.guidedBy(PlanningHeuristic.HMAX).heuristic();
      Heuristic<State> sum = problem.guidedBy(PlanningHeuristic.HADD).heuristic();
      Heuristic<State> plan = problem.guidedBy(PlanningHeuristic.FF).heuristic();
      for (State state : Auditor.of(problem).run().states()) {
        if (state.facts().size() == 3) {
          assertThat(sum.estimate(state)).isEqualTo(textbookSum(rules, state.facts()));
          assertThat(plan.estimate(state)).isBetween(max.estimate(state), sum.estimate(state));
          compared++;
        }
      }
    }
    assertThat(compared).isGreaterThan(10 * TASKS);
  }

  @ParameterizedTest
  @ValueSource(longs = {1 << 14, 1 << 30})
  void inheritedLandmarksNeverOverestimateHoweverSoonTheyAreForgotten(long heapBytes) {
    for (int seed = 0; seed < TASKS; seed++) {
      Random random = new Random(seed);
      PlanningProblem problem = problem(rules(random));
      PackedTask task = ((Guide) problem.heuristic()).task;
      IncrementalMoves moves = new InheritingMoves(task, new Relaxation(task), heapBytes);
      State state = problem.start();
      for (int step = 0; step < 40; step++) {
        List<State> next = new ArrayList<>();
        problem.successors(state, (action, successor, cost) -> next.add(successor));
        for (State child : next.stream().distinct().toList()) {
          double distance = distance(problem, child);
          assertThat(moves.boundAfter(state.words, child.words)).isBetween(0.0, distance);
          assertThat(moves.estimateAfter(state.words, child.words)).isBetween(0.0, distance);
        }
        state = next.isEmpty() ? problem.start() : next.get(random.nextInt(next.size()));
      }
    }
  }

  private static double distance(Problem<State, Step> problem, State from) {
    return Search.uniformCost()
        .solve(Problem.from(from).<Step>successors(problem::successors).goal(problem::isGoal))
        .solution()
        .map(Plan::cost)
        .orElse(Double.POSITIVE_INFINITY);
  }

  @Test
  void countingRepeatsNeverOverestimates() {
    for (int seed = 0; seed < 2 * TASKS; seed++) {
      Random random = new Random(seed);
      StringBuilder domain = new StringBuilder("(:functions (n0) (n1) (n2))");
      for (int action = 0; action < 6; action++) {
        int first = action % COUNTERS;
        String second =
            random.nextBoolean()
                ? ""
                : "(increase (n%d) %d)".formatted((first + 1) % COUNTERS, random.nextInt(3) - 1);
        domain.append(
            ("(:action a%d :precondition (and (<= 0 (n0)) (<= 0 (n1)) (<= 0 (n2)) (<= (+ (n0) (n1) (n2)) 8) %s)"
                    + " :effect (and (increase (n%d) %d) %s (increase (total-cost) %d)))")
                .formatted(
                    action,
                    random.nextInt(4) == 0 ? test(random) : "",
                    first,
                    (1 + random.nextInt(3)) * (action < 4 ? 1 : -1),
                    second,
                    random.nextInt(6)));
      }
      String text =
          "(:init (= (n0) 0) (= (n1) 0) (= (n2) 0)) (:goal (and %s %s)) (:metric minimize (total-cost))"
              .formatted(test(random), test(random));
      Audit<State, Step> audit = Auditor.of(Tasks.of(domain.toString(), text).ground()).run();
      assertThat(audit.isSound()).as("%s %s %s", audit, domain, text).isTrue();
    }
  }

  private static String test(Random random) {
    String test =
        "(%s (+ (n%d) (* %s (n%d))) %d)"
            .formatted(
                List.of("<", "<=", "=", ">=", ">").get(random.nextInt(5)),
                random.nextInt(COUNTERS),
                List.of("0", "-1", "0.5").get(random.nextInt(3)),
                random.nextInt(COUNTERS),
                random.nextInt(6));
    return random.nextInt(5) == 0 ? "(not " + test + ")" : test;
  }
}
