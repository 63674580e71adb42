package dev.wend.engine.bestfirst;

import dev.wend.ProblemException;
import dev.wend.engine.Loop;
import dev.wend.engine.Method;
import dev.wend.engine.Task;
import dev.wend.engine.frontier.BeamFrontier;
import dev.wend.engine.frontier.Frontier;
import dev.wend.engine.frontier.LayeredBeamFrontier;
import dev.wend.engine.frontier.PriorityFrontier;
import dev.wend.engine.frontier.QueueFrontier;
import dev.wend.engine.frontier.StackFrontier;
import dev.wend.extend.Priority;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A best-first method: the order of its frontier, and what it does on a cheaper path or a goal.
 *
 * @param weight what the estimate is multiplied by
 * @param width the most nodes that may wait, in a beam
 * @param own the user's priority, in place of the order's
 */
public record BestFirst(Order order, double weight, int width, @Nullable Priority own)
    implements Method {

  /** What decides which node is taken next. */
  public enum Order {
    OLDEST,
    NEWEST,
    /** g + weight × h. */
    COST,
    /** As {@link #COST}, but going on after a goal until no cheaper one can exist. */
    COST_ANYTIME,
    /** As {@link #COST}, but nodes may be taken out of turn, so a priority proves nothing. */
    ROUGH_COST,
    /** h alone. */
    ESTIMATE,
    /** h alone, among the few that fit in the frontier. */
    BEAM,
    /** Depth, then h, among the few of each depth that fit. */
    LAYERED_BEAM,
    /** The larger of g + h and 2g, which keeps each half of a search from passing the middle. */
    MEET_IN_THE_MIDDLE
  }

  public static final BestFirst BREADTH_FIRST = new BestFirst(Order.OLDEST, 0);
  public static final BestFirst DEPTH_FIRST = new BestFirst(Order.NEWEST, 0);
  public static final BestFirst UNIFORM_COST = new BestFirst(Order.COST, 0);
  public static final BestFirst A_STAR = new BestFirst(Order.COST, 1);
  public static final BestFirst GREEDY = new BestFirst(Order.ESTIMATE, 1);

  public BestFirst(Priority own) {
    this(Order.ROUGH_COST, 1, Integer.MAX_VALUE, own);
  }

  public BestFirst(Order order, double weight, int width) {
    this(order, weight, width, null);
  }

  public BestFirst(Order order, double weight) {
    this(order, weight, Integer.MAX_VALUE);
  }

  @Override
  public boolean isInformed() {
    return weight > 0;
  }

  @Override
  public <S, A> Loop<S, A> prepare(Task<S, A> task) {
    BestFirstLoop<S, A> loop = new BestFirstLoop<>(task, this, null);
    return task.settings().maySpread() ? SpreadingLoop.around(loop, task, this) : loop;
  }

  Frontier newFrontier(IntPredicate isLive) {
    return switch (order) {
      case OLDEST -> new QueueFrontier();
      case NEWEST -> new StackFrontier();
      case BEAM -> new BeamFrontier(width);
      case LAYERED_BEAM -> new LayeredBeamFrontier(width);
      default -> new PriorityFrontier(isLive);
    };
  }

  double priority(double g, double h) {
    if (order == Order.COST) {
      return g + weight * h;
    }
    if (own != null) {
      return checked(own.of(g, h), "priority", g, h);
    }
    if (order == Order.ESTIMATE || order == Order.BEAM || order == Order.LAYERED_BEAM) {
      return h;
    }
    return order == Order.MEET_IN_THE_MIDDLE ? g + Math.max(g, h) : g + weight * h;
  }

  /** What decides between equal priorities, where a cheaper path replaces an old one. */
  double tie(double g, double h) {
    return own == null ? h : checked(own.tie(g, h), "tie", g, h);
  }

  private static double checked(double value, String name, double g, double h) {
    if (!(value >= 0)) {
      throw new ProblemException(
          "The %s for g = %s and h = %s is %s, but it must be 0 or more"
              .formatted(name, g, h, value));
    }
    return Math.min(value, Double.MAX_VALUE);
  }

  /** Whether a state that has been expanded keeps its path, though a waiting one would not. */
  boolean keepsClosed() {
    return own != null && !own.reopens();
  }

  /** Whether a cheaper path to a known state replaces the old one. */
  boolean reopens() {
    return order == Order.COST
        || order == Order.ROUGH_COST
        || order == Order.COST_ANYTIME
        || order == Order.MEET_IN_THE_MIDDLE;
  }

  /** Whether no solution can cost less than the priority of the next node. */
  boolean priorityIsBound() {
    return order == Order.COST && weight == (isInformed() ? 1 : 0);
  }

  /** Whether nodes of equal priority may be expanded in any order without harm to the result. */
  boolean allowsBatches() {
    return order == Order.OLDEST || priorityIsBound();
  }
}
