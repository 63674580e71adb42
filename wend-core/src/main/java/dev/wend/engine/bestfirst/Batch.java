package dev.wend.engine.bestfirst;

import dev.wend.engine.Counters;
import dev.wend.engine.Task;
import dev.wend.engine.frontier.Frontier;
import dev.wend.engine.store.Nodes;
import dev.wend.engine.store.StateStore;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The nodes that have left the frontier and are next to be expanded, with their successors staged.
 *
 * <p>A large search spends most of its time waiting for memory. So it takes several nodes of equal
 * priority at once and fetches all that they need together, which lets the waits overlap. Batches
 * begin at a fixed count of expansions: small searches keep the textbook order, and the counters
 * are the same on every machine.
 */
final class Batch {
  private static final int MOST_NODES = 32;
  private static final int EXPANSIONS_BEFORE_BATCHES = 10_000;

  private final SearchTree<?, ?> tree;
  private final Counters counters;
  private final boolean severalAllowed;
  private final boolean seeksGoals;
  private final int depthLimit;
  private final int[] members = new int[MOST_NODES];
  private final int[] firstSuccessors = new int[MOST_NODES + 1];
  private long goals;
  private int size;
  private int next;
  private double priority;

  /** Keeps the compiler from dropping loads that are made only to fill the cache. */
  @SuppressWarnings("unused")
  private long touched;

  Batch(Task<?, ?> task, SearchTree<?, ?> tree, boolean severalAllowed, boolean seeksGoals) {
    this.tree = tree;
    this.counters = task.counters();
    this.severalAllowed = severalAllowed;
    this.seeksGoals = seeksGoals;
    this.depthLimit = task.limits().depth();
  }

  /** The next open node, or {@link Nodes#NONE} when the frontier has run out. */
  int take(Frontier frontier) {
    while (true) {
      while (next < size) {
        int node = members[next++];
        if (tree.nodes.isOpen(node)) {
          return node;
        }
      }
      if (frontier.isEmpty()) {
        return Nodes.NONE;
      }
      refill(frontier);
    }
  }

  private void refill(Frontier frontier) {
    int room = severalAllowed && counters.expanded >= EXPANSIONS_BEFORE_BATCHES ? MOST_NODES : 1;
    priority = frontier.nextPriority();
    next = 0;
    size = 0;
    do {
      members[size++] = frontier.pop();
    } while (size < room && !frontier.isEmpty() && frontier.nextPriority() == priority);
    if (size > 1) {
      prefetchMembers();
    }
    stageSuccessors();
    if (size > 1) {
      tree.states.prefetch();
    }
  }

  private void prefetchMembers() {
    long sum = 0;
    for (int i = 0; i < size; i++) {
      sum += tree.nodes.parent(members[i]) + tree.states.touch(tree.stateOf(members[i]));
    }
    for (int i = 0; i < size; i++) {
      sum += tree.states.touch(Math.max(0, tree.stateOf(tree.nodes.parent(members[i]))));
    }
    touched = sum;
  }

  private void stageSuccessors() {
    StateStore<?> states = tree.states;
    Nodes nodes = tree.nodes;
    states.clearStage();
    goals = 0;
    for (int i = 0; i < size; i++) {
      int node = members[i];
      int state = tree.stateOf(node);
      if (!nodes.isOpen(node)) {
        // Its turn has passed. Should it be reopened before its place comes up, it is pushed again.
        System.arraycopy(members, i + 1, members, i, --size - i);
        i--;
        continue;
      }
      if (seeksGoals && states.isGoal(state)) {
        goals |= 1L << i;
      } else if (depthLimit == Integer.MAX_VALUE || nodes.depth(node) < depthLimit) {
        states.stageSuccessors(state, tree.stateOf(nodes.parent(node)), nodes.estimate(node));
      }
      firstSuccessors[i + 1] = states.stagedCount();
    }
  }

  /** Whether the node last taken is a goal. */
  boolean tookGoal() {
    return (goals >>> (next - 1) & 1) != 0;
  }

  /** The number of the first staged successor of the node last taken. */
  int firstSuccessor() {
    return firstSuccessors[next - 1];
  }

  int endOfSuccessors() {
    return firstSuccessors[next];
  }

  /** The priority at which the members left the frontier. */
  double priority() {
    return priority;
  }

  boolean isEmpty() {
    return next == size;
  }

  IntStream waiting() {
    return Arrays.stream(members, next, size);
  }
}
