package dev.wend.engine.depthfirst;

import static dev.wend.engine.depthfirst.Descent.COST;
import static dev.wend.engine.depthfirst.Descent.FRAME;
import static dev.wend.engine.depthfirst.Descent.LISTED;
import static dev.wend.engine.depthfirst.Descent.MOVE;
import static dev.wend.engine.depthfirst.Descent.UNTRIED;

import dev.wend.engine.Faults;
import dev.wend.form.Cursor;
import dev.wend.watch.Fate;

/**
 * The depth-first loop: visit the node under the cursor, then move on to the next one that lies
 * within the bound, backing up as far as needed.
 *
 * <p>It is one long method so that its variables stay in registers: a node takes a few nanoseconds,
 * and a trip through memory for each would double that. It has no state, lambdas or nested classes,
 * because {@link Descenders} copies it.
 */
final class DescentLoop implements Descender {

  @Override
  public Outcome descend(Descent<?, ?> descent, boolean mayExpand) {
    Cursor<?, ?> cursor = descent.cursor;
    PlainCursor<?, ?> plain = descent.plain;
    DescentReporter<?, ?> reporter = descent.reporter;
    boolean screens = descent.screensMoves();
    boolean unitCosts = descent.unitCosts;
    long backMask = descent.refusesMovesBack ? -1 : 0;
    int depthLimit = mayExpand ? descent.depthLimit : 0;
    double ceiling = descent.ceiling;

    long[] frames = descent.frames;
    int depth = descent.depth;
    int steps = descent.steps;
    long listed = 0;
    int expanded = 0;
    double g = Double.longBitsToDouble(frames[depth * FRAME + COST]);
    double h = descent.estimate;
    int move = (int) frames[depth * FRAME + MOVE];
    boolean arrived = descent.arrived;
    Outcome outcome;

    search:
    while (true) {
      long untried = 0;
      int block = 0;
      boolean hasSuccessors = false;
      if (arrived) {
        if (steps == 0) {
          outcome = Outcome.PAUSED;
          break;
        }
        steps--;
        if (h <= descent.closestEstimate
            && (h < descent.closestEstimate || depth > descent.closestDepth)) {
          descent.noteClosest(depth, h);
        }
        boolean goal = cursor.isGoal();
        if (reporter != null) {
          reporter.taken(goal);
        }
        if (goal) {
          outcome = Outcome.GOAL;
          break;
        }
        if (depth < depthLimit) {
          untried = cursor.moves();
          if (depth > 0) {
            untried &= ~(cursor.movesBack(move) & backMask);
          }
          expanded++;
          listed += Long.bitCount(untried);
          hasSuccessors = plain != null;
          if (depth >= descent.deepest && untried != 0) {
            frames = descent.deepen(depth);
          }
          frames[depth * FRAME + LISTED] = untried;
          if (descent.horizon < Double.POSITIVE_INFINITY) {
            untried = cursor.movesBelow(untried, descent.horizon - g);
          }
          if (reporter != null) {
            reporter.expanded();
          }
        } else if (depth < descent.depthLimit) {
          outcome = Outcome.OUT_OF_NODES;
          break;
        } else {
          descent.stopAtDepthLimit(g, h);
        }
      }
      arrived = true;

      while (true) {
        if (untried != 0) {
          move = block + Long.numberOfTrailingZeros(untried);
          untried &= untried - 1;
          double cost = cursor.cost(move);
          cursor.apply(move);
          h = cursor.estimate();
          double f = g + cost + h;
          if (!(h >= 0 && f <= Double.MAX_VALUE && Faults.isValidCost(cost, unitCosts))) {
            descent.rejectMove(move, cost, h);
          } else if (f > ceiling) {
            descent.horizon = Math.min(descent.horizon, f);
            cursor.undo(move);
          } else if (screens && !descent.admits(move, g + cost, h, depth + 1)) {
            cursor.undo(move);
            continue;
          } else {
            frames[depth * FRAME + UNTRIED] = untried;
            depth++;
            g += cost;
            frames[depth * FRAME + MOVE] = move;
            frames[depth * FRAME + COST] = Double.doubleToRawLongBits(g);
            continue search;
          }
          if (reporter != null) {
            reporter.tried(move, Fate.PRUNED);
          }
        } else if (plain != null && hasSuccessors && plain.count() > block + Long.SIZE) {
          block += Long.SIZE;
          untried = plain.movesFrom(block);
          listed += Long.bitCount(untried);
          frames = untried == 0 ? frames : descent.deepen(depth);
          frames[depth * FRAME + LISTED] = untried;
        } else {
          if (reporter != null) {
            reporter.left();
          }
          if (depth == 0) {
            outcome = Outcome.EXHAUSTED;
            break search;
          }
          if (depth == descent.pinned) {
            descent.unpin();
          }
          move = (int) frames[depth * FRAME + MOVE];
          cursor.undo(move);
          depth--;
          untried = frames[depth * FRAME + UNTRIED];
          g = Double.longBitsToDouble(frames[depth * FRAME + COST]);
          block = move & -Long.SIZE;
          hasSuccessors = true;
        }
      }
    }

    descent.depth = depth;
    descent.estimate = h;
    descent.steps = steps;
    descent.listed += listed;
    descent.expanded += expanded;
    descent.arrived = outcome == Outcome.PAUSED;
    return outcome;
  }
}
