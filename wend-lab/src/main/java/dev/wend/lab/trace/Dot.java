package dev.wend.lab.trace;

import dev.wend.Problem;
import dev.wend.lab.text.Words;
import java.util.List;
import java.util.stream.Collectors;

/** The parts of the DOT language that every drawing shares. */
final class Dot {
  static final String DEFAULTS =
      """
        node [shape=box, style=rounded, fontname=Courier, fontsize=10, margin=0.06];
        edge [fontname=Helvetica, fontsize=10, arrowsize=0.6];
      """;
  static final String GREEN_NODE =
      ", style=\"rounded,filled\", fillcolor=\"#d9f2d9\", color=\"#1a7f37\", penwidth=2.5";

  private static final int TALLEST_PICTURE = 12;
  private static final int WIDEST_PICTURE = 40;

  private Dot() {}

  /** The state's picture, or its one line if the picture is too large for a box. */
  static <S> List<String> picture(Problem<S, ?> problem, S state) {
    List<String> picture = Words.lines(problem.draw(state));
    int width = Words.width(picture);
    if (picture.size() > TALLEST_PICTURE || width > WIDEST_PICTURE) {
      return List.of(Captions.state(problem, state));
    }
    // Lines are centred, so only those of one length stay aligned.
    return picture.stream().map(line -> Words.padRight(line, width)).toList();
  }

  static String label(List<String> lines) {
    return lines.stream().map(Dot::escape).collect(Collectors.joining("\\n"));
  }

  /** Graphviz reads backslash sequences and HTML entities even in a quoted label. */
  static String escape(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
  }
}
