package dev.wend.spark.deepening;

import dev.wend.Costs;
import dev.wend.Limits;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Reason;
import dev.wend.Statistics;
import dev.wend.engine.depthfirst.Pass;
import dev.wend.engine.depthfirst.SubtreeSearch;
import dev.wend.engine.depthfirst.Yield;
import dev.wend.spark.job.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Some subtrees of one pass: the work of one task.
 *
 * @param expandedBefore the whole search's work when the task was made
 * @param cores how many tasks run at once
 */
record Share(List<List<Step>> paths, Pass pass, long expandedBefore, int cores) {

  /** What one subtree has yielded, with its plans as steps, so that it can travel. */
  record Outcome(
      Optional<List<Step>> solution,
      List<Step> closest,
      double closestEstimate,
      double horizon,
      Optional<Reason> cutBy,
      double leastCut,
      Optional<Reason> stoppedBy,
      Statistics work) {}

  /** Searches shares of one problem, on one thread. */
  static final class Searcher<S, A> {
    private final Problem<S, A> problem;
    private final SubtreeSearch<S, A> subtrees;
    private long expanded;

    Searcher(Problem<S, A> problem, Limits limits) {
      this.problem = problem;
      this.subtrees = new SubtreeSearch<>(problem, limits);
    }

    /** The outcome of each subtree, up to the first that ends the whole search. */
    List<Outcome> search(Share share, BooleanSupplier stop) {
      List<Outcome> outcomes = new ArrayList<>();
      double leastEstimate = Double.POSITIVE_INFINITY;
      for (List<Step> path : share.paths) {
        long expandedInAll = Math.max(share.expandedBefore, expanded * share.cores);
        Yield<S, A> found =
            subtrees.search(Step.follow(problem, path).states(), share.pass, expandedInAll, stop);
        expanded += found.statistics().expanded();
        double estimate = problem.heuristic().estimate(found.closest().end());
        outcomes.add(
            new Outcome(
                found.solution().map(this::steps),
                estimate < leastEstimate ? steps(found.closest()) : List.of(),
                estimate,
                found.horizon(),
                found.cutBy(),
                found.leastCut(),
                found.stoppedBy(),
                found.statistics()));
        leastEstimate = Math.min(leastEstimate, estimate);
        if (found
            .solution()
            .filter(plan -> !Costs.less(share.pass.floor(), plan.cost()))
            .isPresent()) {
          break;
        }
      }
      return outcomes;
    }

    private List<Step> steps(Plan<S, A> plan) {
      return Step.through(problem, plan.states());
    }
  }
}
