package dev.wend.problems.grid;

import dev.wend.form.DenseSpace;
import dev.wend.form.PackedMoves;

/** The jump points of a grid, numbered from 0 as <em>points</em>, and every jump between them. */
final class JumpTable {
  /** No jump can follow this one on a cheapest path, unless to a goal. */
  private static final int DEAD_END = Step.SETS;

  final JumpScanner scanner;
  final int points;

  /** The points, then a query's start and goal where they are not points. */
  final DenseSpace space;

  final Landmarks landmarks;

  private final int[] pointsBeforeWord;
  private final int[] xs;
  private final int[] ys;
  private final byte[] exits;
  private final int[] firstJump;
  private final int[] ends;
  private final double[] costs;

  /** The steps that each jump consists of, with {@link #DEAD_END} where that holds. */
  private final short[] steps;

  private final int mostJumps;

  JumpTable(Cells cells, JumpScanner scanner) {
    this.scanner = scanner;
    this.pointsBeforeWord = new int[scanner.jumpPoints.length];
    IntList found = new IntList();
    for (int word = 0; word < pointsBeforeWord.length; word++) {
      pointsBeforeWord[word] = found.size();
      for (long bits = scanner.jumpPoints[word]; bits != 0; bits &= bits - 1) {
        found.add(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
      }
    }
    int[] cellOfPoint = found.toArray();
    this.points = cellOfPoint.length;
    this.space = new DenseSpace(points + 2);
    this.xs = new int[points];
    this.ys = new int[points];
    this.exits = new byte[points];
    this.firstJump = new int[points + 1];
    int most = 0;
    IntList allEnds = new IntList();
    for (int point = 0; point < points; point++) {
      xs[point] = cells.x(cellOfPoint[point]);
      ys[point] = cells.y(cellOfPoint[point]);
      exits[point] = cells.exits[cellOfPoint[point]];
      scanner.scan(cellOfPoint[point], Turns.ANY, (end, length) -> allEnds.add(pointAt(end)));
      firstJump[point + 1] = allEnds.size();
      most = Math.max(most, firstJump[point + 1] - firstJump[point]);
    }
    this.mostJumps = most;
    this.ends = allEnds.toArray();
    this.steps = new short[ends.length];
    this.costs = new double[ends.length];
    for (int point = 0; point < points; point++) {
      for (int jump = firstJump[point]; jump < firstJump[point + 1]; jump++) {
        int dx = xs[ends[jump]] - xs[point];
        int dy = ys[ends[jump]] - ys[point];
        costs[jump] = cells.leastCost() * GridHeuristic.octile(dx, dy);
        steps[jump] = (short) Turns.stepsOf(dx, dy);
      }
    }
    this.landmarks = new Landmarks(points, space, new Lookup(new PointFilter()));
    // Only now, since the landmarks need their distance from every point.
    markDeadEnds();
  }

  private void markDeadEnds() {
    for (int point = 0; point < points; point++) {
      for (int jump = firstJump[point]; jump < firstJump[point + 1]; jump++) {
        int end = ends[jump];
        int forbidden =
            Turns.ANY & ~Turns.after(xs[end] - xs[point], ys[end] - ys[point], exits[end]);
        int next = firstJump[end];
        while (next < firstJump[end + 1] && (steps[next] & forbidden) != 0) {
          next++;
        }
        steps[jump] |= (short) (next == firstJump[end + 1] ? DEAD_END : 0);
      }
    }
  }

  /** The number of the jump point at a cell. */
  int pointAt(int cell) {
    return pointsBeforeWord[cell >>> 6]
        + Long.bitCount(scanner.jumpPoints[cell >>> 6] & ~(-1L << cell));
  }

  int x(int point) {
    return xs[point];
  }

  int y(int point) {
    return ys[point];
  }

  /** The jumps from one point at a time, for one thread. */
  final class Lookup {
    final int[] foundEnds = new int[mostJumps];
    final double[] foundCosts = new double[mostJumps];
    private final PointFilter wanted;
    int count;

    /** A lookup that leaves out the dead ends that are not {@code wanted}. */
    Lookup(PointFilter wanted) {
      this.wanted = wanted;
    }

    /** Finds the jumps that can follow one from {@code parent}, or all of them if that is -1. */
    Lookup find(int point, int parent) {
      return parent < 0 ? findMadeOf(point, Turns.ANY) : find(point, xs[parent], ys[parent]);
    }

    Lookup find(int point, int fromX, int fromY) {
      return findMadeOf(point, Turns.after(xs[point] - fromX, ys[point] - fromY, exits[point]));
    }

    private Lookup findMadeOf(int point, int allowed) {
      int forbidden = Turns.ANY & ~allowed;
      int found = 0;
      for (int jump = firstJump[point], last = firstJump[point + 1]; jump < last; jump++) {
        // Written in any case, and kept by arithmetic: a branch here would often be mispredicted.
        foundEnds[found] = ends[jump];
        foundCosts[found] = costs[jump];
        int unwanted = (1 - wanted.mayHold(ends[jump])) * DEAD_END;
        found += ((steps[jump] & (forbidden | unwanted)) - 1) >>> 31;
      }
      count = found;
      return this;
    }

    void addTo(PackedMoves.Out out) {
      out.addAll(0, foundEnds, foundCosts, 0, count);
    }
  }
}
