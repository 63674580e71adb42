package dev.wend.problems.knighttour;

import dev.wend.form.Overtime;
import dev.wend.problems.chess.Jump;
import dev.wend.problems.chess.Square;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Warnsdorff's rule with repairs, which tells a search what move to try first.
 *
 * <p>Where the rule strands the knight, the mistake is often thousands of moves old, and
 * backtracking never gets back to it. Pósa's rotation mends it on the spot: link the end of the
 * path to an earlier square and reverse what follows that square, which covers the same squares but
 * ends elsewhere. Rotations steer the end to a square that was left out or, at last, to the start.
 */
final class Sketch {
  private static final long WORK_PER_SQUARE = 500_000;
  private static final long MOST_WORK = 4_000_000_000L;
  private static final int WORK_PER_STEP = 100;
  private static final int PATIENCE_PER_SIDE = 20;
  private static final int MOST_STRAYS = 4;

  private final Cells cells;
  private final boolean closed;
  private final int fixed;
  private final int[] path;
  private final int[] position;
  private final boolean[] taken;
  private final byte[] exits;
  private final RandomGenerator random = new SplittableRandom(0);
  private int length;
  private long work;

  private Sketch(Cells cells, Trail start, boolean closed) {
    this.cells = cells;
    this.closed = closed;
    this.fixed = start.length();
    this.path = new int[cells.area];
    this.position = new int[cells.count()];
    this.taken = cells.margin();
    this.exits = cells.degrees();
    Arrays.fill(position, -1);
    start.squares().forEach(square -> append(cells.of(square)));
  }

  /** The cell after each cell on a tour that continues {@code start}; all 0 if none turned up. */
  static int[] draw(Cells cells, Trail start, boolean closed) {
    Sketch sketch = new Sketch(cells, start, closed);
    int[] next = new int[cells.count()];
    if (sketch.complete()) {
      for (int i = 1; i < cells.area; i++) {
        next[sketch.path[i - 1]] = sketch.path[i];
      }
    }
    return next;
  }

  private boolean complete() {
    long budget = Math.min(MOST_WORK, WORK_PER_SQUARE * cells.area);
    while (work < budget) {
      Overtime.check();
      while (extend(false)) {
        work += WORK_PER_STEP;
      }
      if (isTour()) {
        return true;
      }
      if (!rotateUntilFree(budget)) {
        startAfresh();
      }
    }
    return false;
  }

  /** Drops some of the path, often nearly all, and strays from the rule so as not to repeat it. */
  private void startAfresh() {
    cutBack(fixed + (int) ((length - fixed) * Math.pow(random.nextDouble(), 3)));
    for (int strays = 1 + random.nextInt(MOST_STRAYS); strays > 0; strays--) {
      extend(true);
    }
  }

  private boolean isTour() {
    return length == cells.area
        && (!closed || Jump.fewestBetween(square(0), square(length - 1)) == 1);
  }

  private Square square(int index) {
    return cells.square(path[index]);
  }

  private boolean extend(boolean atRandom) {
    int best = 0;
    long bestKey = Long.MAX_VALUE;
    for (int step : cells.steps) {
      int cell = path[length - 1] + step;
      long key = atRandom ? random.nextInt() : cells.warnsdorff(cell, exits[cell]);
      if (!taken[cell] && key < bestKey) {
        best = cell;
        bestKey = key;
      }
    }
    if (best != 0) {
      append(best);
    }
    return best != 0;
  }

  private void append(int cell) {
    position[cell] = length;
    path[length++] = cell;
    taken[cell] = true;
    for (int step : cells.steps) {
      exits[cell + step]--;
    }
  }

  private void cutBack(int kept) {
    while (length > kept) {
      int cell = path[--length];
      position[cell] = -1;
      taken[cell] = false;
      for (int step : cells.steps) {
        exits[cell + step]++;
      }
    }
  }

  private boolean rotateUntilFree(long budget) {
    Square target = target();
    for (int left = PATIENCE_PER_SIDE * cells.board.longSide(); left > 0 && work < budget; left--) {
      work += WORK_PER_STEP;
      Overtime.check(left);
      int pivot = choosePivot(target);
      if (pivot < 0) {
        return false;
      }
      reverseAfter(pivot);
      if (exits[path[length - 1]] > 0 || isTour()) {
        return true;
      }
    }
    return false;
  }

  /** The nearest square left out that the end, whose colour no rotation changes, could jump to. */
  private Square target() {
    Square end = square(length - 1);
    Square nearest = square(0);
    int least = Integer.MAX_VALUE;
    for (int cell = 0; cell < taken.length; cell++) {
      int moves = taken[cell] ? 0 : Jump.fewestBetween(end, cells.square(cell));
      if (moves % 2 == 1 && moves < least) {
        nearest = cells.square(cell);
        least = moves;
      }
    }
    work += taken.length;
    return nearest;
  }

  /** Half the time the rotation that ends nearest the target, else any, so as not to circle. */
  private int choosePivot(Square target) {
    boolean steers = random.nextBoolean();
    int best = -1;
    double bestScore = Double.POSITIVE_INFINITY;
    for (int step : cells.steps) {
      int pivot = position[path[length - 1] + step];
      if (pivot >= fixed - 1 && pivot < length - 2) {
        double score =
            random.nextDouble() + (steers ? Jump.fewestBetween(square(pivot + 1), target) : 0);
        if (score < bestScore) {
          best = pivot;
          bestScore = score;
        }
      }
    }
    return best;
  }

  private void reverseAfter(int pivot) {
    work += length - pivot;
    for (int low = pivot + 1, high = length - 1; low < high; low++, high--) {
      int cell = path[low];
      path[low] = path[high];
      path[high] = cell;
      position[path[low]] = low;
      position[cell] = high;
    }
  }
}
