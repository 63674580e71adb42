package dev.wend.pddl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wend.Limits;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Result;
import dev.wend.Search;
import dev.wend.audit.Audit;
import dev.wend.audit.Auditor;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The grounder and the heuristics against the validator, which shares no logic with them. */
class CompilationTest {
  private static final int TASKS = Integer.getInteger("tasks", 150);
  private static final int DEPTH = 3;

  @Test
  void findsTheCheapestPlanThatTryingEveryPlanFinds() {
    int solvable = 0;
    for (int seed = 0; seed < TASKS; seed++) {
      SeededTask text = new SeededTask(seed);
      PlanningTask task = Tasks.of(text.domain, text.problem);
      double cheapest = cheapestAfter(task, "", DEPTH);
      Result<State, Step> result = Search.uniformCost().depthLimit(DEPTH).solve(task.ground());
      assertThat(result.solution().map(Plan::cost).orElse(Double.POSITIVE_INFINITY))
          .as("%s", text)
          .isCloseTo(cheapest, within(1e-9));
      solvable += Double.isFinite(cheapest) ? 1 : 0;
    }
    assertThat(solvable).isBetween(TASKS / 5, TASKS * 4 / 5);
  }

  private static double cheapestAfter(PlanningTask task, String plan, int more) {
    Validation validation = Tasks.validate(task, plan);
    if (validation instanceof Validation.Valid valid) {
      return valid.cost().orElseThrow().doubleValue();
    }
    double cheapest = Double.POSITIVE_INFINITY;
    if (validation instanceof Validation.GoalMissed && more > 0) {
      for (int action = 0; action < SeededTask.ACTIONS; action++) {
        for (String x : SeededTask.OBJECTS) {
          for (String y : SeededTask.OBJECTS) {
            String longer = plan + "(act" + action + " " + x + " " + y + ")";
            cheapest = Math.min(cheapest, cheapestAfter(task, longer, more - 1));
          }
        }
      }
    }
    return cheapest;
  }

  @Test
  void keepsThePromiseOfEachHeuristicAndGivesValidPlans() {
    for (int seed = 0; seed < TASKS; seed++) {
      SeededTask text = new SeededTask(seed);
      PlanningTask task = Tasks.of(text.domain, text.problem);
      PlanningProblem problem = task.ground();
      Optional<Double> cheapest = Search.uniformCost().solve(problem).solution().map(Plan::cost);
      boolean solvable = cheapest.isPresent();
      assertThat(Tasks.optimum(task))
          .as("%s", text)
          .isCloseTo(cheapest.orElse(Double.POSITIVE_INFINITY), within(1e-9));
      for (PlanningHeuristic heuristic : PlanningHeuristic.values()) {
        Problem<State, Step> guided = problem.guidedBy(heuristic);
        if (guided.heuristic().isAdmissible()) {
          Audit<State, Step> audit = Auditor.of(guided).limits(Limits.NONE.withNodes(2000)).run();
          assertThat(audit.isSound()).as("%s %s %s", heuristic, audit, text).isTrue();
        }
        Result<State, Step> hasty =
            Search.greedy().deferEvaluation().preferOperators().solve(guided);
        assertThat(hasty.solution().isPresent()).as("%s %s", heuristic, text).isEqualTo(solvable);
        hasty.solution().ifPresent(plan -> Tasks.assertValid(task, plan, text.toString()));
      }
    }
  }
}
