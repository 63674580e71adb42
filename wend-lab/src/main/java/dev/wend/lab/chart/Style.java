package dev.wend.lab.chart;

import dev.wend.lab.text.Words;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.util.ShapeUtils;

/** The look of every chart. Lines differ in marker as well as in colour, so they survive print. */
final class Style {
  static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
  static final Font HEADING = new Font(Font.SANS_SERIF, Font.BOLD, 13);
  static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 16);
  static final Color INK = new Color(0x222222);
  static final Color FAINT = new Color(0x777777);
  static final Color GRID = new Color(0xE4E4E4);
  static final Stroke HAIRLINE = new BasicStroke(0.8f);

  /** Okabe and Ito's colours, which the colour-blind can tell apart. */
  private static final int[] COLOURS = {
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x222222
  };

  private static final int MARKERS = 6;
  private static final int LONGEST_LABEL = 60;

  private Style() {}

  static Color colour(int series) {
    return new Color(COLOURS[series % COLOURS.length]);
  }

  static Shape marker(int series) {
    return switch (series % MARKERS) {
      case 0 -> new Ellipse2D.Double(-3.5, -3.5, 7, 7);
      case 1 -> new Rectangle2D.Double(-3.2, -3.2, 6.4, 6.4);
      case 2 -> ShapeUtils.createUpTriangle(4);
      case 3 -> ShapeUtils.createDiamond(4.5f);
      case 4 -> ShapeUtils.createDownTriangle(4);
      default -> ShapeUtils.createDiagonalCross(3, 0.6f);
    };
  }

  /** Once the markers have all been used they come again hollow, and then on dashed lines. */
  static boolean isFilled(int series) {
    return series / MARKERS % 2 == 0;
  }

  static Stroke line(int series) {
    return series < 2 * MARKERS ? new BasicStroke(1.6f) : dashed(4, 3);
  }

  static Stroke dashed(float... pattern) {
    return new BasicStroke(1.3f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
  }

  static String label(Object text) {
    return Words.brief(text.toString(), LONGEST_LABEL);
  }

  static <T extends Axis> T styled(T axis) {
    axis.setLabelFont(TEXT);
    axis.setLabelPaint(INK);
    axis.setTickLabelFont(TEXT);
    axis.setTickLabelPaint(INK);
    return axis;
  }

  static TextTitle text(String text, Font font) {
    TextTitle title = new TextTitle(Words.brief(text, 2 * LONGEST_LABEL), font);
    title.setPaint(INK);
    return title;
  }

  static JFreeChart framed(Plot plot, String title, Font font) {
    JFreeChart chart = new JFreeChart(null, font, plot, false);
    chart.setTitle(text(title, font));
    chart.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    return chart;
  }
}
