package dev.wend.engine.local;

import dev.wend.Costs;
import dev.wend.local.Repairable;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Iterated local search: climbs until no part has an improving move, takes back everything since
 * the last kick if that ended worse, and kicks again. Only parts that a move affected are looked
 * at.
 */
final class Kicker<S, A> implements Rule<S, A> {
  private final LandscapeWalker<S, A> walker;
  private final long kicks;

  /** A circular queue of the parts to look at. */
  private final int[] parts;

  private final boolean[] queued;
  private final IntConsumer enqueue = this::enqueue;
  private int head;
  private int count;

  private long[] movesBack = new long[64];
  private int movesMade;
  private double valueBeforeKick;
  private long kicksMade;

  /** Kicks in a row that gained nothing. */
  private int fruitless;

  Kicker(LandscapeWalker<S, A> walker, long kicks) {
    this.walker = walker;
    this.kicks = kicks;
    parts = new int[walker.size()];
    queued = new boolean[walker.size()];
  }

  private Repairable<S, A> candidate() {
    return (Repairable<S, A>) walker.candidate();
  }

  @Override
  public void beginAttempt(int attempt) {
    kicksMade = 0;
    movesMade = 0;
    valueBeforeKick = Double.POSITIVE_INFINITY;
    for (int part = 0; part < parts.length; part++) {
      enqueue(part);
    }
  }

  private void enqueue(int part) {
    if (!queued[part]) {
      queued[part] = true;
      parts[(head + count++) % parts.length] = part;
    }
  }

  @Override
  public boolean isSpent() {
    return count == 0 && kicksMade == kicks;
  }

  @Override
  public Outcome move() {
    walker.expand();
    if (count == 0) {
      kick();
      return movesMade > 0 ? Outcome.STEPPED : Outcome.STUCK;
    }
    int part = parts[head];
    head = (head + 1) % parts.length;
    count--;
    queued[part] = false;
    if (walker.tryMove(candidate().improvingMove(part))
        && Costs.less(walker.valueAfter, walker.value())) {
      make(walker.tried);
    }
    return Outcome.STEPPED;
  }

  private void kick() {
    fruitless = Costs.less(walker.value(), valueBeforeKick) ? 0 : fruitless + 1;
    if (fruitless > parts.length) {
      walker.note("kicks have stopped helping: going on from here, even if it is worse");
      fruitless = 0;
    } else if (Costs.less(valueBeforeKick, walker.value())) {
      walker.note("worse than before the last kick: going back");
      while (movesMade > 0) {
        walker.go(movesBack[--movesMade]);
      }
    }
    walker.note("a kick");
    kicksMade++;
    movesMade = 0;
    valueBeforeKick = walker.value();
    candidate()
        .kick(
            walker.random,
            move -> {
              walker.tryMove(move);
              make(move);
            });
  }

  private void make(long move) {
    candidate().partsAffected(move, enqueue);
    walker.go(move);
    if (movesMade == movesBack.length) {
      movesBack = Arrays.copyOf(movesBack, 2 * movesMade);
    }
    movesBack[movesMade++] = walker.moveBack();
  }

  @Override
  public long bytes() {
    return (Integer.BYTES + 1L) * parts.length + (long) Long.BYTES * movesBack.length;
  }
}
