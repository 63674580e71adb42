package dev.wend.engine.depthfirst;

import dev.wend.Plan;
import dev.wend.Reason;
import dev.wend.Statistics;
import java.util.Optional;

/**
 * What one pass over one subtree has shown. Plans, costs and depths all count from the start.
 *
 * @param solution the cheapest that it met
 * @param closest the path to the node with the least estimate
 * @param horizon the least g + h that the bound cut off, or the cost of the solution if that is
 *     less; infinite if no later pass would find more here
 * @param cutBy why paths were dropped for good, if any were
 * @param leastCut the least that a solution along those paths can cost
 * @param stoppedBy why the subtree is unfinished, if it is; the horizon then means nothing
 */
public record Yield<S, A>(
    Optional<Plan<S, A>> solution,
    Plan<S, A> closest,
    double horizon,
    Optional<Reason> cutBy,
    double leastCut,
    Optional<Reason> stoppedBy,
    Statistics statistics) {}
