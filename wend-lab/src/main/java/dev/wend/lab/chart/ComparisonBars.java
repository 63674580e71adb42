package dev.wend.lab.chart;

import dev.wend.Statistics;
import dev.wend.lab.sheet.Column.Kind;
import dev.wend.lab.study.Measure;
import dev.wend.lab.study.Totals.Total;
import java.awt.Color;
import java.awt.Paint;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.CombinedDomainCategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.category.DefaultCategoryDataset;

/** A row of bars for each contender. One that did not finish has hollow bars. */
final class ComparisonBars {
  private static final int PANELS_WIDTH = 720;
  private static final int ROW_HEIGHT = 28;

  /** The share of an axis that the longest bar takes, which leaves room for its number. */
  private static final double LONGEST_BAR = 0.62;

  private record Row(int place, String text) implements Comparable<Row> {
    @Override
    public int compareTo(Row other) {
      return Integer.compare(place, other.place);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private ComparisonBars() {}

  static Chart chart(String title, List<Total> totals) {
    int width =
        PANELS_WIDTH + 7 * totals.stream().mapToInt(t -> caption(t).length()).max().orElse(0);
    int height = 125 + ROW_HEIGHT * totals.size();
    return new Chart(
        width,
        height,
        graphics ->
            bars(title, totals).draw(graphics, new Rectangle2D.Double(0, 0, width, height)));
  }

  private static JFreeChart bars(String title, List<Total> totals) {
    CategoryAxis names = Style.styled(new CategoryAxis());
    names.setMaximumCategoryLabelWidthRatio(1);
    names.setTickMarksVisible(false);
    names.setCategoryMargin(0.3);
    names.setLowerMargin(0.02);
    names.setUpperMargin(0.02);
    CombinedDomainCategoryPlot plot = new CombinedDomainCategoryPlot(names);
    plot.add(panel("States expanded", Kind.COUNT, totals, work -> (double) work.expanded()));
    plot.add(panel("States stored at most", Kind.COUNT, totals, work -> (double) work.stored()));
    plot.add(panel("Time", Kind.SECONDS, totals, Measure::seconds));
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setGap(18);
    JFreeChart chart = Style.framed(plot, title, Style.TITLE);
    chart.setPadding(new RectangleInsets(8, 4, 6, 12));
    boolean unfinished = totals.stream().anyMatch(total -> total.setback().isPresent());
    TextTitle foot =
        Style.text(
            "The scales are logarithmic."
                + (unfinished ? " Hollow bars: the work done before giving up." : ""),
            Style.TEXT);
    foot.setPosition(RectangleEdge.BOTTOM);
    chart.addSubtitle(foot);
    return chart;
  }

  private static String caption(Total total) {
    String cost = "cost " + Kind.COST.show(total.cost());
    String outcome;
    if (total.trials() == 1) {
      outcome = total.setback().orElse(total.solved() == 1 ? cost : "unsolvable");
    } else {
      outcome =
          total.solved() == total.trials()
              ? cost
              : total.solved() + " of " + total.trials() + " solved";
    }
    return Style.label(total.label()) + " (" + outcome + ")";
  }

  private static CategoryPlot panel(
      String heading, Kind kind, List<Total> totals, ToDoubleFunction<Statistics> measure) {
    DefaultCategoryDataset values = new DefaultCategoryDataset();
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    for (int at = 0; at < totals.size(); at++) {
      double value = measure.applyAsDouble(totals.get(at).work());
      values.addValue(
          value > 0 ? Double.valueOf(value) : null, heading, new Row(at, caption(totals.get(at))));
      if (value > 0) {
        range.accept(value);
      }
    }
    double low =
        kind == Kind.COUNT || range.getCount() == 0
            ? 0.7
            : Math.pow(10, Math.floor(Math.log10(range.getMin() / 2)));
    double high = low * Math.pow(Math.max(10, range.getMax() / low), 1 / LONGEST_BAR);
    LogScale scale = Style.styled(new LogScale(kind, low, high, 4));
    scale.setLabel(heading);
    scale.setLabelFont(Style.HEADING);
    CategoryPlot plot = new CategoryPlot(values, null, scale, renderer(kind, totals, low));
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
    plot.setRangeGridlinesVisible(false);
    plot.setOutlinePaint(Style.GRID);
    return plot;
  }

  private static BarRenderer renderer(Kind kind, List<Total> totals, double base) {
    BarRenderer bars =
        new BarRenderer() {
          private static final long serialVersionUID = 1;

          @Override
          public Paint getItemPaint(int series, int row) {
            return totals.get(row).setback().isPresent() ? Color.WHITE : Style.colour(0);
          }
        };
    bars.setBase(base);
    bars.setBarPainter(new StandardBarPainter());
    bars.setShadowVisible(false);
    bars.setDrawBarOutline(true);
    bars.setSeriesOutlinePaint(0, Style.colour(0));
    bars.setDefaultItemLabelsVisible(true);
    bars.setDefaultItemLabelFont(Style.TEXT);
    bars.setDefaultItemLabelPaint(Style.INK);
    bars.setDefaultPositiveItemLabelPosition(
        new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
    bars.setDefaultItemLabelGenerator(
        new StandardCategoryItemLabelGenerator() {
          private static final long serialVersionUID = 1;

          @Override
          public String generateLabel(CategoryDataset values, int series, int row) {
            return kind.show(values.getValue(series, row).doubleValue());
          }
        });
    return bars;
  }
}
