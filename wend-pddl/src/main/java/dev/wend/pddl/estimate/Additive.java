package dev.wend.pddl.estimate;

import dev.wend.pddl.task.Ints;
import java.util.Arrays;

/**
 * h-add, in which a rule's marks cost the sum of what it needs, and FF, the cost of the relaxed
 * plan made of each mark's cheapest rule. Both prefer the operators of that plan.
 */
public final class Additive implements Estimator {
  /** What is reported. */
  public enum Measure {
    SUM,
    PLAN_COST,
    PLAN_LENGTH
  }

  /** A tally holds a gate's cost so far, and below it the number of marks that it waits for. */
  private static final int COUNT_BITS = 24;

  private static final long COUNT = (1L << COUNT_BITS) - 1;
  private static final int UNREACHED = Integer.MAX_VALUE;

  /** The origin of a mark that holds, or that the plan gives already. */
  private static final int SETTLED = Integer.MIN_VALUE;

  private final Relaxation relaxation;
  private final Circuit circuit;
  private final Measure measure;
  private final MarkQueue queue = new MarkQueue();
  private final int[] ruleCosts;
  private final long[] freshTallies;
  private final long[] tallies;
  private final int[] costs;

  /** What gave each mark most cheaply, as {@link Circuit#gives} has it. */
  private final int[] origins;

  private final int[] stack;

  /** What each operator is charged in the relaxed plan, plus 1; 0 if it is not in the plan. */
  private final int[] charges;

  private final Ints planned = new Ints();

  public Additive(Relaxation relaxation, Measure measure) {
    this.relaxation = relaxation;
    this.measure = measure;
    circuit = relaxation.circuit(measure == Measure.PLAN_LENGTH);
    ruleCosts = circuit.ruleCosts.clone();
    freshTallies = new long[circuit.gateCosts.length];
    for (int gate = 0; gate < freshTallies.length; gate++) {
      freshTallies[gate] = (long) circuit.gateCosts[gate] << COUNT_BITS | circuit.needCounts[gate];
    }
    tallies = freshTallies.clone();
    costs = new int[circuit.markCount];
    origins = new int[circuit.markCount];
    stack = new int[relaxation.markCount + 1];
    charges = new int[relaxation.firstRuleOfOperator.length];
  }

  @Override
  public double estimate(long[] view) {
    while (planned.size() > 0) {
      charges[planned.removeLast()] = 0;
    }
    begin(view);
    explore();
    if (costs[Relaxation.GOAL] == UNREACHED) {
      return Double.POSITIVE_INFINITY;
    }
    double planCost = plan();
    return switch (measure) {
      case SUM -> costs[Relaxation.GOAL] / relaxation.scale;
      case PLAN_COST -> planCost / relaxation.scale;
      case PLAN_LENGTH -> planCost;
    };
  }

  private void begin(long[] view) {
    System.arraycopy(freshTallies, 0, tallies, 0, tallies.length);
    for (int gate = 0; gate < relaxation.shortfalls.length; gate++) {
      Shortfall shortfall = relaxation.shortfalls[gate];
      int cost =
          (int) Math.min(Relaxation.DEAREST, shortfall.repeats(view) * circuit.gateCosts[gate]);
      ruleCosts[shortfall.rule] = cost;
      tallies[gate] = (long) cost << COUNT_BITS | (tallies[gate] & COUNT);
    }
    Arrays.fill(costs, UNREACHED);
    queue.clear();
    int count = relaxation.marksOf(view, stack);
    for (int at = 0; at < count; at++) {
      costs[stack[at]] = 0;
      origins[stack[at]] = SETTLED;
    }
    for (int at = count - 1; at >= 0; at--) {
      settle(stack[at], 0);
    }
  }

  private void explore() {
    while (costs[Relaxation.GOAL] == UNREACHED && !queue.isEmpty()) {
      int mark = queue.remove();
      if (costs[mark] == queue.cost()) {
        settle(mark, costs[mark]);
      }
    }
  }

  private void settle(int mark, int cost) {
    long[] tallies = this.tallies;
    int[] costs = this.costs;
    long step = ((long) cost << COUNT_BITS) - 1;
    int[] users = circuit.users;
    int[] gives = circuit.gives;
    for (int user = users[mark], gate; (gate = users[user]) >= 0; user++) {
      long tally = tallies[gate] + step;
      tallies[gate] = tally;
      if ((tally & COUNT) == 0) {
        // A sum that has overflowed must not undercut marks that are settled.
        int total = Math.max(cost, (int) Math.min(tally >>> COUNT_BITS, Relaxation.DEAREST));
        for (int at = gives[gate], given; (given = gives[at]) >= 0; at += 2) {
          if (total < costs[given]) {
            costs[given] = total;
            origins[given] = gives[at + 1];
            queue.add(given, total);
          }
        }
      }
    }
  }

  /** Follows the cheapest rules back from the goal, and charges each operator once. */
  private double plan() {
    long total = 0;
    int top = 0;
    stack[top++] = origins[Relaxation.GOAL];
    while (top > 0) {
      int rule = stack[--top];
      while (rule < 0) {
        rule = circuit.alternatives[1 - rule + origins[circuit.alternatives[-rule]]];
      }
      int operator = relaxation.operatorOfRule[rule];
      if (operator != Relaxation.NO_OPERATOR && ruleCosts[rule] >= charges[operator]) {
        total += ruleCosts[rule] - Math.max(0, charges[operator] - 1);
        charges[operator] = ruleCosts[rule] + 1;
        planned.add(operator);
      }
      for (int mark : relaxation.needs[rule]) {
        if (origins[mark] != SETTLED) {
          stack[top++] = origins[mark];
          origins[mark] = SETTLED;
        }
      }
    }
    return (double) total;
  }

  @Override
  public boolean prefers(int operator) {
    return charges[operator] > 0;
  }
}
