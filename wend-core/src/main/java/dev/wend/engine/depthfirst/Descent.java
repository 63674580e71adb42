package dev.wend.engine.depthfirst;

import dev.wend.Costs;
import dev.wend.Duplicates;
import dev.wend.Plan;
import dev.wend.Reason;
import dev.wend.Trait;
import dev.wend.engine.Cuts;
import dev.wend.engine.Faults;
import dev.wend.engine.Task;
import dev.wend.form.Cursor;
import dev.wend.watch.Fate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a depth-first search that lasts from one burst to the next: the cursor, the
 * stack, the bounds and the counts. {@link DescentLoop} works on it, and calls it for whatever is
 * too rare or too slow to belong in the loop.
 */
final class Descent<S, A> {
  /** Each depth has a frame of these words in {@link #frames}. */
  static final int FRAME = 4;

  /** The moves from this depth that are still to be tried. */
  static final int UNTRIED = 0;

  /** The moves from this depth that were counted as generated. */
  static final int LISTED = 1;

  /** The move that led to this depth. */
  static final int MOVE = 2;

  /** The bits of the cost of the path to this depth. */
  static final int COST = 3;

  final Task<S, A> task;
  final Duplicates policy;
  final boolean unitCosts;
  final boolean refusesMovesBack;
  final double costLimitCeiling;
  private final boolean bestFirst;

  Cursor<S, A> cursor;
  @Nullable PlainCursor<S, A> plain;
  @Nullable Visited<S> visited;
  @Nullable DescentReporter<S, A> reporter;
  Cuts cuts = new Cuts();

  long[] frames = new long[16 * FRAME];
  int depth;
  double estimate;

  /** Whether the node under the cursor is still to be visited. */
  boolean arrived;

  /** A node whose g + h exceeds this is cut off. */
  double ceiling;

  /** The least g + h that was cut off; moves that cannot get below it are of no interest. */
  double horizon;

  int depthLimit;
  int steps;
  long expanded;

  /** Counts each move when it is listed, before it is tried. */
  long listed;

  int deepest;

  double closestEstimate = Double.POSITIVE_INFINITY;
  int closestDepth;

  /** Down to this depth, the stack still holds the path to the closest node. */
  int pinned;

  private int[] closestMoves = new int[16];
  private S root;
  private S closestRoot;

  Descent(Task<S, A> task, Duplicates policy, boolean bestFirst) {
    this.task = task;
    this.policy = task.has(Trait.TREE) ? Duplicates.NONE : policy;
    this.bestFirst = bestFirst;
    this.unitCosts = task.has(Trait.UNIT_COSTS);
    this.refusesMovesBack = this.policy == Duplicates.PARENT;
    this.costLimitCeiling = task.limits().cost() + Costs.slack(task.limits().cost());
    this.root = task.starts().get(0);
    this.closestRoot = root;
    placeCursor();
    this.reporter = task.audience().isPresent() ? new DescentReporter<>(task, this) : null;
  }

  private void placeCursor() {
    cursor = newCursor(root, policy);
    plain = cursor instanceof PlainCursor<S, A> adapter ? adapter : null;
  }

  private Cursor<S, A> newCursor(S state, Duplicates refusing) {
    boolean comparesStates = policy == Duplicates.PATH || policy == Duplicates.ALL;
    boolean needsPlain =
        comparesStates || bestFirst || task.audience().isPresent() || plain != null;
    Optional<Cursor<S, A>> own =
        needsPlain ? Optional.empty() : task.problem().cursor(state, task.heuristic());
    return own.orElseGet(() -> new PlainCursor<>(task, state, refusing, bestFirst));
  }

  /** Puts the cursor on a root, and says whether the root is within the bounds. */
  boolean enter(S start) {
    if (!start.equals(root)) {
      root = start;
      placeCursor();
    }
    estimate = task.estimateRoot(start);
    if (estimate > ceiling) {
      if (estimate == Double.POSITIVE_INFINITY) {
        cuts.addDeadEnd(task.heuristic());
      }
      horizon = Math.min(horizon, estimate);
      return false;
    }
    if (reporter != null) {
      reporter.root(start);
    }
    arrived = visited == null || visited.admit(start, 0, estimate, 0, cuts);
    return arrived;
  }

  /** Deals with a move whose g + h is not a finite number, or whose cost or estimate is invalid. */
  void rejectMove(int move, double cost, double h) {
    S to = cursor.state();
    cursor.undo(move);
    S from = cursor.state();
    if (!Faults.isValidCost(cost, unitCosts)) {
      throw Faults.badCost(task.problem(), from, to, cost);
    }
    if (Faults.checkEstimate(task.problem(), from, to, h) < Double.POSITIVE_INFINITY) {
      throw Faults.overflow(task.problem(), from, to);
    }
    cuts.addDeadEnd(task.heuristic());
  }

  /** Whether a move within the bound passes the cost limit and the test for repeats. */
  boolean admits(int move, double g, double h, int atDepth) {
    Fate fate = Fate.NEW;
    if (g > costLimitCeiling) {
      cuts.add(Reason.COST_LIMIT, g + h);
      fate = Fate.PRUNED;
    } else if (visited != null && !visited.admit(cursor.state(), g, h, atDepth, cuts)) {
      fate = Fate.REPEAT;
    }
    if (reporter != null) {
      reporter.tried(move, fate);
    }
    return fate == Fate.NEW;
  }

  /** Whether {@link #admits} can say no, or has anyone to tell. */
  boolean screensMoves() {
    return visited != null || reporter != null || task.settings().limitsCost();
  }

  void stopAtDepthLimit(double g, double h) {
    cuts.add(Reason.DEPTH_LIMIT, task.leastCostBeyond(g, h));
    if (reporter != null) {
      reporter.atDepthLimit();
    }
  }

  /** Makes room for the successors of a node at {@code atDepth}, and returns the frames. */
  long[] deepen(int atDepth) {
    deepest = Math.max(deepest, atDepth + 1);
    if ((atDepth + 2L) * FRAME > frames.length) {
      if (frames.length > Integer.MAX_VALUE / 2) {
        throw new OutOfMemoryError("a path longer than one array can hold");
      }
      frames = Arrays.copyOf(frames, 2 * frames.length);
    }
    return frames;
  }

  void noteClosest(int atDepth, double h) {
    closestEstimate = h;
    closestDepth = atDepth;
    closestRoot = root;
    pinned = atDepth;
  }

  /** Saves the last pinned move before it leaves the stack. */
  void unpin() {
    if (closestMoves.length < pinned) {
      closestMoves = Arrays.copyOf(closestMoves, 2 * pinned);
    }
    closestMoves[pinned - 1] = moveTo(pinned);
    pinned--;
  }

  private int moveTo(int atDepth) {
    return (int) frames[atDepth * FRAME + MOVE];
  }

  /** The moves that were listed, less those that the path has not yet come to. */
  long generated() {
    long ahead = 0;
    for (int level = 0; level < depth; level++) {
      ahead += Long.bitCount(frames[level * FRAME + LISTED] >>> moveTo(level + 1) >>> 1);
    }
    return listed - ahead;
  }

  Plan<S, A> currentPlan() {
    return replay(root, depth, this::moveTo);
  }

  Plan<S, A> closestPlan() {
    return replay(
        closestRoot,
        closestDepth,
        level -> level <= pinned ? moveTo(level) : closestMoves[level - 1]);
  }

  private Plan<S, A> replay(S start, int length, IntUnaryOperator moveToLevel) {
    Cursor<S, A> walker = newCursor(start, Duplicates.NONE);
    List<S> states = new ArrayList<>(List.of(start));
    List<A> actions = new ArrayList<>();
    double cost = 0;
    for (int level = 1; level <= length; level++) {
      int move = moveToLevel.applyAsInt(level);
      walker.moves();
      actions.add(walker.action(move));
      cost += walker.cost(move);
      walker.apply(move);
      states.add(walker.state());
    }
    return new Plan<>(states, actions, cost);
  }

  /** Lets go of the states; the path can be replayed from the moves. */
  void shed() {
    placeCursor();
    visited = null;
    reporter = null;
  }

  long bytes() {
    return (long) frames.length * Long.BYTES
        + (plain == null ? 0 : plain.bytes())
        + (visited == null ? 0 : visited.bytes());
  }
}
