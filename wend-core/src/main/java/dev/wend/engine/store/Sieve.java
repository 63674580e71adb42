package dev.wend.engine.store;

import dev.wend.form.Overtime;

/**
 * Decides which successors of one state are worth staging. It always counts them all.
 *
 * <p>When deferring, a successor whose <em>rise</em> (the cost of the move plus its estimate) is a
 * whole number above the rise that is due is left for later. Which way each goes is close to a coin
 * toss, so it is worked out by arithmetic, with one branch at the end.
 */
public final class Sieve {
  public static final int NOTHING = Integer.MAX_VALUE;

  private boolean defers;
  private int lowestKept;
  private int highestKept;
  private int leastDeferred = NOTHING;
  private int count;

  /** Keeps every successor but the parent. */
  public void keepAll() {
    reset(false, 0, NOTHING);
  }

  /** Keeps the successors whose rise is at most {@code due}. */
  public void keepUpTo(double due) {
    reset(true, 0, (int) due);
  }

  /** Keeps the successors whose rise is {@code due}, as the lower ones were kept before. */
  public void keepOnly(double due) {
    reset(true, (int) due, (int) due);
  }

  private void reset(boolean deferring, int lowest, int highest) {
    defers = deferring;
    lowestKept = lowest;
    highestKept = highest;
    leastDeferred = NOTHING;
    count = 0;
  }

  boolean needsEstimates() {
    return defers;
  }

  /** Whether to stage the successor. */
  boolean keeps(boolean isParent, double rise) {
    Overtime.check(count++);
    int wanted = isParent ? 0 : 1;
    int whole = (int) rise;
    if (defers && whole == rise && whole != NOTHING) {
      int later = ((highestKept - whole) >>> 31) & wanted;
      int earlier = (whole - lowestKept) >>> 31;
      leastDeferred = Math.min(leastDeferred, whole | ((later - 1) >>> 1));
      wanted &= ~(later | earlier);
    }
    return wanted != 0;
  }

  /** Counts successors that the store has judged for itself. */
  void count(int successors) {
    count += successors;
  }

  /** How many successors the state has. */
  public int count() {
    return count;
  }

  /** The least rise that was left for later, or {@link #NOTHING}. */
  public int leastDeferred() {
    return leastDeferred;
  }
}
