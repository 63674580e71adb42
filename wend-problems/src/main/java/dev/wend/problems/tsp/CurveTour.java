package dev.wend.problems.tsp;

import dev.wend.problems.earth.Position;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** Visits points in the order of Hilbert's curve, which takes one sort. */
final class CurveTour {
  /** A place on the curve must be exact as a float. */
  private static final int SIDE = 1 << 12;

  private CurveTour() {}

  /** The cities in order; those that have no position stay as they are numbered. */
  static int[] of(Cities cities) {
    Position nowhere = new Position(0, 0, false);
    List<Position> places =
        IntStream.range(0, cities.size())
            .mapToObj(city -> cities.position(city).orElse(nowhere))
            .toList();
    DoubleSummaryStatistics xs = places.stream().mapToDouble(Position::x).summaryStatistics();
    DoubleSummaryStatistics ys = places.stream().mapToDouble(Position::y).summaryStatistics();
    double scale = (SIDE - 1) / Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    int[] order =
        Ranking.of(
            places.size(),
            city ->
                along(
                    (int) ((places.get(city).x() - xs.getMin()) * scale),
                    (int) ((places.get(city).y() - ys.getMin()) * scale)));
    cities.fixed.gather(order);
    return order;
  }

  /** Goes down through the quarters of the square, each of which is turned to join the next. */
  private static int along(int column, int row) {
    int x = column;
    int y = row;
    int place = 0;
    for (int half = SIDE / 2; half > 0; half /= 2) {
      boolean right = (x & half) != 0;
      boolean up = (y & half) != 0;
      place = 4 * place + (right ? (up ? 2 : 3) : (up ? 1 : 0));
      if (!up) {
        int oldX = x;
        x = right ? ~y : y;
        y = right ? ~oldX : oldX;
      }
    }
    return place;
  }
}
