package dev.wend.problems.grid;

import java.util.Arrays;

/**
 * The distances from a few far-flung corners to all the others. Two cells are at least as far apart
 * as their distances from any landmark differ, which sees the walls that octile distance ignores.
 *
 * <p>Landmarks lie in the largest connected part of the map. Elsewhere every distance is 0.
 */
final class Landmarks {
  /** On a larger map searches are long enough to repay more landmarks. */
  private static final int MANY_POINTS = 1 << 14;

  private final int count;
  private final Stops stops;
  private final Corners corners;

  /** {@link #count} for each point. */
  private final double[] distances;

  Landmarks(Stops stops, Corners corners) {
    this.count = countFor(corners);
    this.stops = stops.withEveryCorner();
    this.corners = corners;
    this.distances = new double[Math.multiplyExact(corners.count, count)];
    Flood flood = new Flood(this.stops, corners);
    place(flood, farPointOfLargestPart(flood));
  }

  static int countFor(Corners corners) {
    return corners.count < MANY_POINTS ? 8 : 16;
  }

  private int farPointOfLargestPart(Flood flood) {
    double[] reached = unreached(corners.count);
    long largest = 0;
    int far = 0;
    for (int point = 0; point < corners.count; point++) {
      if (reached[point] == Double.POSITIVE_INFINITY) {
        long size = flood.from(point, reached);
        if (size > largest) {
          largest = size;
          far = flood.last();
        }
      }
    }
    return far;
  }

  /** Each landmark after the first is the point that lies farthest from those before it. */
  private void place(Flood flood, int first) {
    double[] nearest = unreached(corners.count);
    double[] reached = unreached(corners.count);
    int next = first;
    for (int landmark = 0; landmark < count; landmark++) {
      flood.from(next, reached);
      double farthest = 0;
      for (int point = 0; point < corners.count; point++) {
        if (reached[point] < Double.POSITIVE_INFINITY) {
          distances[point * count + landmark] = reached[point];
          nearest[point] = Math.min(nearest[point], reached[point]);
          if (nearest[point] > farthest) {
            farthest = nearest[point];
            next = point;
          }
        }
      }
    }
  }

  private static double[] unreached(int length) {
    double[] distances = new double[length];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    return distances;
  }

  Bounds towards(Cell goal) {
    return new Bounds(goal);
  }

  /** Bounds on the distances to one cell. */
  final class Bounds {
    private final double[] toGoal = unreached(count);

    private Bounds(Cell goal) {
      int cell = stops.cells.number(goal);
      if (stops.isCorner(cell)) {
        reachFrom(corners.pointAt(cell), goal);
        return;
      }
      Scan scan = new Scan(stops);
      scan.from(cell, Turns.ANY);
      for (int i = 0; i < scan.count; i++) {
        reachFrom(corners.pointAt(scan.ends[i]), goal);
      }
    }

    private void reachFrom(int point, Cell goal) {
      double further = corners.distance(point, goal.x(), goal.y());
      for (int i = 0; i < count; i++) {
        toGoal[i] = Math.min(toGoal[i], distances[point * count + i] + further);
      }
    }

    /** No path from the point is shorter. */
    double from(int point) {
      double bound = 0;
      for (int i = 0; i < count; i++) {
        bound = Math.max(bound, Math.abs(distances[point * count + i] - toGoal[i]));
      }
      return bound;
    }
  }
}
