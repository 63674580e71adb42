package dev.wend.problems.grid;

import dev.wend.Heuristic;
import dev.wend.Problem;
import dev.wend.Result;
import dev.wend.Search;
import dev.wend.Successors;
import dev.wend.form.DenseSpace;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * The distances from a few far-flung points to all the others. Two points are at least as far apart
 * as their distances from any landmark differ, which sees the walls that octile distance ignores.
 *
 * <p>Landmarks lie in the largest connected part of the map. Elsewhere every distance is 0.
 */
final class Landmarks {
  /** On a larger graph searches are long enough to repay more landmarks. */
  private static final int MANY_POINTS = 1 << 14;

  final int count;

  private final int points;
  private final DenseSpace space;
  private final JumpTable.Lookup jumps;

  /** {@link #count} for each point. */
  private final double[] distances;

  Landmarks(int points, DenseSpace space, JumpTable.Lookup jumps) {
    this.points = points;
    this.count = points < MANY_POINTS ? 8 : 16;
    this.space = space;
    this.jumps = jumps;
    this.distances = new double[Math.multiplyExact(points, count)];
    if (points > 0) {
      place(farPointOfLargestPart());
    }
  }

  private int farPointOfLargestPart() {
    Flood flood = new Flood();
    long largest = 0;
    int far = 0;
    for (int point = 0; point < points; point++) {
      if (flood.reached[point] == Double.POSITIVE_INFINITY) {
        long size = flood.from(point);
        if (size > largest) {
          largest = size;
          far = flood.last;
        }
      }
    }
    return far;
  }

  /** Each landmark after the first is the point that lies farthest from those before it. */
  private void place(int first) {
    double[] nearest = new Flood().reached;
    int next = first;
    for (int landmark = 0; landmark < count; landmark++) {
      Flood flood = new Flood();
      flood.from(next);
      double farthest = 0;
      for (int point = 0; point < points; point++) {
        double distance = flood.reached[point];
        if (distance < Double.POSITIVE_INFINITY) {
          distances[point * count + landmark] = distance;
          nearest[point] = Math.min(nearest[point], distance);
          if (nearest[point] > farthest) {
            farthest = nearest[point];
            next = point;
          }
        }
      }
    }
  }

  /** Lowers the distances of a place to those of a point plus {@code further}. */
  void reachVia(int point, double further, double[] place) {
    for (int landmark = 0; landmark < count; landmark++) {
      place[landmark] = Math.min(place[landmark], distances[point * count + landmark] + further);
    }
  }

  /** No path from the point to a place with these distances costs less. */
  double bound(int point, double[] place) {
    double bound = 0;
    for (int landmark = 0; landmark < count; landmark++) {
      bound = Math.max(bound, Math.abs(distances[point * count + landmark] - place[landmark]));
    }
    return bound;
  }

  /** A problem with no goal, which notes the distances as uniform-cost search expands it. */
  private final class Flood implements Problem<Integer, String>, PackedMoves {
    final double[] reached = new double[points];
    int last;
    private int source;
    private int parent;

    Flood() {
      Arrays.fill(reached, Double.POSITIVE_INFINITY);
    }

    /** Returns how many points it reaches. */
    long from(int point) {
      source = point;
      reached[point] = 0;
      Result<Integer, String> result = Search.uniformCost().solve(this);
      if (result instanceof Result.Undecided<Integer, String> stopped) {
        throw new CancellationException("The grid was not prepared: " + stopped);
      }
      return result.statistics().expanded();
    }

    @Override
    public Integer start() {
      return source;
    }

    @Override
    public boolean isGoal(Integer point) {
      return false;
    }

    @Override
    public boolean isGoal(long[] state) {
      return false;
    }

    @Override
    public void successors(Integer point, Successors<Integer, String> out) {
      throw new UnsupportedOperationException("A flood has only its packed form");
    }

    @Override
    public void successors(long[] state, double estimate, Out out) {
      last = (int) state[0];
      jumps.find(last, parent).addTo(out);
      for (int i = 0; i < jumps.count; i++) {
        int end = jumps.foundEnds[i];
        reached[end] = Math.min(reached[end], reached[last] + jumps.foundCosts[i]);
      }
    }

    @Override
    public void arriveFrom(int point) {
      parent = point;
    }

    @Override
    public Optional<Packing<Integer>> packing() {
      return Optional.of(space.packing(point -> point, point -> point));
    }

    @Override
    public Optional<PackedMoves> packedMoves(Heuristic<Integer> heuristic) {
      return Optional.of(this);
    }
  }
}
