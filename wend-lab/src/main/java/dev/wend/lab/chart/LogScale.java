package dev.wend.lab.chart;

import dev.wend.lab.sheet.Column.Kind;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** A logarithmic axis whose ticks are round numbers, written as people say them. */
final class LogScale extends LogAxis {
  private static final long serialVersionUID = 1;
  private static final double[][] STEPS = {{1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 7}, {1, 2, 5}, {1}};
  private static final String[] THOUSANDS = {"", "k", "M", "G", "T"};

  private final Kind kind;
  private final int mostTicks;

  LogScale(Kind kind, double low, double high, int mostTicks) {
    this.kind = kind;
    this.mostTicks = mostTicks;
    setRange(low, high);
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    TextAnchor anchor =
        RectangleEdge.isLeftOrRight(edge) ? TextAnchor.CENTER_RIGHT : TextAnchor.TOP_CENTER;
    return ticks().stream()
        .map(tick -> new NumberTick(tick.doubleValue(), label(tick), anchor, anchor, 0))
        .toList();
  }

  private List<BigDecimal> ticks() {
    for (int coarseness = 0; ; coarseness++) {
      double[] steps = STEPS[Math.min(coarseness, STEPS.length - 1)];
      int stride = Math.max(1, coarseness - STEPS.length + 2);
      List<BigDecimal> ticks = new ArrayList<>();
      int first = Math.floorDiv((int) Math.floor(Math.log10(getLowerBound())), stride) * stride;
      for (int power = first; power <= Math.log10(getUpperBound()); power += stride) {
        for (double step : steps) {
          BigDecimal tick = BigDecimal.valueOf(step).scaleByPowerOfTen(power).stripTrailingZeros();
          if (getRange().contains(tick.doubleValue())
              && (kind != Kind.COUNT || tick.scale() <= 0)) {
            ticks.add(tick);
          }
        }
      }
      if (ticks.size() <= mostTicks) {
        return ticks;
      }
    }
  }

  private String label(BigDecimal tick) {
    int power = tick.precision() - tick.scale() - 1;
    int group = Math.floorDiv(power, 3);
    if (kind == Kind.SECONDS) {
      int unit = Math.max(-3, Math.min(0, group));
      return tick.movePointLeft(3 * unit).toPlainString()
          + List.of(" s", " ms", " µs", " ns").get(-unit);
    }
    if (power < -4 || group >= THOUSANDS.length) {
      return tick.movePointLeft(power).stripTrailingZeros().toPlainString() + "e" + power;
    }
    int unit = Math.max(0, group);
    return tick.movePointLeft(3 * unit).stripTrailingZeros().toPlainString() + THOUSANDS[unit];
  }
}
