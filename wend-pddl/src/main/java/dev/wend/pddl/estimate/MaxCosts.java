package dev.wend.pddl.estimate;

import java.util.Arrays;

/**
 * h-max, in which a rule's marks cost the dearest that it needs, its <em>supporter</em>, plus its
 * own cost. The costs can be brought up to date when rules become cheaper.
 */
public final class MaxCosts implements Estimator {
  static final int UNREACHED = Integer.MAX_VALUE;
  private static final int NO_RULE = Relaxation.NO_RULE;

  final int[] ruleCosts;
  final int[] costs;
  final int[] supporters;

  /** How many marks each rule still waits for. */
  final int[] missing;

  private final Relaxation relaxation;
  private final MarkQueue queue = new MarkQueue();
  private final int[] needCounts;
  private final int[] held;

  /** What each rule's supporter cost when it was chosen. */
  private final int[] supportCosts;

  /** The rules that each mark supports, as linked lists. */
  private final int[] firstSupported;

  private final int[] nextSupported;

  public MaxCosts(Relaxation relaxation) {
    this.relaxation = relaxation;
    ruleCosts = relaxation.costs.clone();
    needCounts = new int[ruleCosts.length];
    Arrays.setAll(needCounts, rule -> relaxation.needs[rule].length);
    missing = new int[ruleCosts.length];
    supporters = new int[ruleCosts.length];
    supportCosts = new int[ruleCosts.length];
    nextSupported = new int[ruleCosts.length];
    costs = new int[relaxation.markCount];
    firstSupported = new int[relaxation.markCount];
    held = new int[relaxation.markCount + 1];
  }

  @Override
  public double estimate(long[] view) {
    explore(view, UNREACHED - 1);
    int cost = costs[Relaxation.GOAL];
    return cost == UNREACHED ? Double.POSITIVE_INFINITY : cost / relaxation.scale;
  }

  /** Lets a rule take part in the next exploration, or keeps it waiting for ever. */
  void allow(int rule, boolean allowed) {
    needCounts[rule] = relaxation.needs[rule].length + (allowed ? 0 : 1);
  }

  /** Works the costs out afresh, but stops if the goal is reached for {@code enough} or less. */
  void explore(long[] view, int enough) {
    System.arraycopy(needCounts, 0, missing, 0, missing.length);
    Arrays.fill(costs, UNREACHED);
    queue.clear();
    int count = relaxation.marksOf(view, held);
    for (int at = 0; at < count; at++) {
      costs[held[at]] = 0;
    }
    for (int at = count - 1; at >= 0; at--) {
      settle(held[at], 0);
    }
    while (!queue.isEmpty() && costs[Relaxation.GOAL] > enough) {
      int mark = queue.remove();
      if (costs[mark] == queue.cost()) {
        settle(mark, costs[mark]);
      }
    }
    queue.clear();
  }

  private void settle(int mark, int cost) {
    int[] missing = this.missing;
    int supported = NO_RULE;
    for (int rule : relaxation.users[mark]) {
      if (--missing[rule] == 0) {
        supporters[rule] = mark;
        supportCosts[rule] = cost;
        nextSupported[rule] = supported;
        supported = rule;
        offer(rule, cost + ruleCosts[rule]);
      }
    }
    firstSupported[mark] = supported;
  }

  private void offer(int rule, int cost) {
    for (int given : relaxation.gives[rule]) {
      if (cost < costs[given]) {
        costs[given] = cost;
        queue.add(given, cost);
      }
    }
  }

  /** Makes a rule cheaper; {@link #update} then passes that on. */
  void discount(int rule, int amount) {
    ruleCosts[rule] -= amount;
    if (missing[rule] == 0) {
      offer(rule, supportCosts[rule] + ruleCosts[rule]);
    }
  }

  void update() {
    while (!queue.isEmpty() && costs[Relaxation.GOAL] > 0) {
      int mark = queue.remove();
      if (costs[mark] == queue.cost()) {
        resupport(mark, costs[mark]);
      }
    }
    queue.clear();
  }

  private void resupport(int mark, int cost) {
    int[] costs = this.costs;
    int rule = firstSupported[mark];
    firstSupported[mark] = NO_RULE;
    while (rule != NO_RULE) {
      int next = nextSupported[rule];
      int supporter = mark;
      int dearest = cost;
      for (int needed : relaxation.needs[rule]) {
        if (costs[needed] > dearest) {
          supporter = needed;
          dearest = costs[needed];
        }
      }
      supporters[rule] = supporter;
      nextSupported[rule] = firstSupported[supporter];
      firstSupported[supporter] = rule;
      if (dearest < supportCosts[rule]) {
        supportCosts[rule] = dearest;
        offer(rule, dearest + ruleCosts[rule]);
      }
      rule = next;
    }
  }
}
