package dev.wend.engine.local;

import dev.wend.Costs;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** A breadth-first search, one state a step, for the nearest state better than a local optimum. */
final class Outlook<S, A> {
  private static final int MOST_STATES = 1_000_000;

  final Spot<S, A> origin;
  private final Walker<S, A> walker;
  private final int reach;
  private final LongPredicate isUntried;
  private final double valueToBeat;
  private final Deque<Spot<S, A>> queue = new ArrayDeque<>();
  private final KeySet seen = new KeySet();
  private int distance;

  /** How many in the queue are at that distance too. */
  private int leftInLayer;

  private boolean scanning;
  private boolean foundBetter;

  Outlook(Walker<S, A> walker, int reach, LongPredicate isUntried) {
    this.walker = walker;
    this.reach = reach;
    this.isUntried = isUntried;
    this.origin = walker.mark();
    this.valueToBeat = walker.value();
    seen.add(walker.key());
  }

  /** Expands the walker's state. When stuck, it leaves the walker at the origin. */
  Rule.Outcome move() {
    if (!scanning) {
      walker.expand();
      scanning = true;
    }
    for (int trial = 0; trial < Walker.TRIALS_AT_ONCE; trial++) {
      if (!walker.tryNext()) {
        scanning = false;
        return visitNext();
      }
      if (Costs.less(walker.valueAfter, valueToBeat) && isUntried.test(walker.tried)) {
        walker.go(walker.tried);
        walker.note("a better state: climbing on from there");
        foundBetter = true;
        return Rule.Outcome.STEPPED;
      }
      if (walker.valueAfter != Walker.BARRED && distance + 1 < reach && seen.size() < MOST_STATES) {
        enqueue(walker.tried);
      }
    }
    return Rule.Outcome.BUSY;
  }

  private void enqueue(long move) {
    if (walker.addKeyAfter(move, seen)) {
      queue.add(walker.branch(move));
    } else {
      walker.judge(move, Fate.REPEAT, Node.NONE);
    }
  }

  private Rule.Outcome visitNext() {
    if (queue.isEmpty()) {
      origin.visit();
      return Rule.Outcome.STUCK;
    }
    if (leftInLayer == 0) {
      distance++;
      leftInLayer = queue.size();
    }
    leftInLayer--;
    queue.remove().visit();
    return Rule.Outcome.STEPPED;
  }

  boolean hasFoundBetter() {
    return foundBetter;
  }

  /** The states seen, less those that the walker counts as its own. */
  long held() {
    return seen.size() - Math.min(distance + 1, walker.held());
  }

  long queuedCount() {
    return queue.size();
  }

  Stream<Node<S, A>> queued() {
    return queue.stream().map(Spot::asNode);
  }
}
