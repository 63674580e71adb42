package dev.wend.lab.trace;

import dev.wend.Problem;
import dev.wend.lab.text.Numerals;
import dev.wend.lab.text.Words;
import dev.wend.lab.trace.NearSpace.Link;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Draws the state graph of a small space for Graphviz: each state once, in ranks by its distance
 * from the start. A move and its way back at the same cost share one line.
 *
 * <pre>{@code
 * Files.writeString(Path.of("space.dot"), new GraphvizSpace<>(problem).toDot());
 * }</pre>
 */
public final class GraphvizSpace<S, A> {
  /** How many states are drawn unless the caller says otherwise. */
  public static final int DEFAULT_STATES = 200;

  /** With more lines than this, their names would hide the graph. */
  private static final int MOST_NAMED_LINES = 60;

  /** In characters. A wider graph cannot be read on a page. */
  private static final int WIDEST = 250;

  private final Problem<S, A> problem;
  private final NearSpace<S, A> space;

  /** A graph of at most {@link #DEFAULT_STATES}. */
  public GraphvizSpace(Problem<S, A> problem) {
    this(problem, DEFAULT_STATES);
  }

  /** A graph of the {@code mostStates} nearest the start, which says so if there are more. */
  public GraphvizSpace(Problem<S, A> problem, int mostStates) {
    this.problem = problem;
    this.space = new NearSpace<>(problem, mostStates);
  }

  private List<String> names(Link link) {
    String price = link.cost() == 1 ? "" : " (" + Numerals.shortCost(link.cost()) + ")";
    return space.links().getOrDefault(link, List.of()).stream()
        .map(Captions::action)
        .map(name -> name.endsWith(price) ? name : name + price)
        .toList();
  }

  /** How many states are drawn. */
  public int size() {
    return space.size();
  }

  /** Whether every reachable state is drawn. */
  public boolean isComplete() {
    return space.isComplete();
  }

  /** The graph in the DOT language. */
  public String toDot() {
    StringBuilder dot = new StringBuilder("digraph space {\n");
    dot.append(
            "  graph [rankdir="
                + (runsDown() ? "TB" : "LR")
                + ", nodesep=0.2, ranksep=0.3, labelloc=t,")
        .append(" fontname=Helvetica, fontsize=11, label=\"" + legend() + "\"];\n")
        .append(Dot.DEFAULTS);
    for (int number = 0; number < space.size(); ) {
      dot.append("  { rank=same;\n");
      for (int depth = space.depth(number);
          number < size() && space.depth(number) == depth;
          number++) {
        String label = Dot.label(Dot.picture(problem, space.state(number)));
        dot.append("    n" + number + " [label=\"" + label + "\"" + style(number) + "];\n");
      }
      dot.append("  }\n");
    }
    List<Link> lines =
        space.links().keySet().stream()
            .filter(link -> link.from() <= link.to() || !isTwoWay(link))
            .toList();
    for (Link link : lines) {
      // Graphviz cannot always place a label on a line within one column.
      String place = space.depth(link.from()) == space.depth(link.to()) ? "xlabel" : "label";
      String attribute = lines.size() <= MOST_NAMED_LINES ? place : "tooltip";
      dot.append("  n" + link.from() + " -> n" + link.to())
          .append(" [" + attribute + "=\"" + Dot.label(names(link)) + "\"")
          .append(isTwoWay(link) ? ", dir=both" : "")
          .append("];\n");
    }
    return dot.append("}\n").toString();
  }

  /** Whether ranks from left to right would be too wide, and those from top to bottom less so. */
  private boolean runsDown() {
    int[] ranks = new int[space.depth(size() - 1) + 1];
    IntStream.range(0, size()).forEach(number -> ranks[space.depth(number)]++);
    long box = Words.width(Dot.picture(problem, space.state(0)));
    long name =
        Words.width(space.links().keySet().stream().flatMap(link -> names(link).stream()).toList());
    long across = ranks.length * (box + name);
    return across > WIDEST
        && Arrays.stream(ranks).max().orElseThrow() * Math.max(box, name) < across;
  }

  private boolean isTwoWay(Link link) {
    return link.from() != link.to()
        && space.links().containsKey(new Link(link.to(), link.from(), link.cost()));
  }

  private String legend() {
    String legend =
        "Blue: the start.  Green: a goal.  A two-way line is named for the move away from the start.";
    return isComplete()
        ? legend
        : legend
            + "\\nOnly the nearest "
            + Numerals.count(size(), "state")
            + " are drawn.  Dashed: leads to more.";
  }

  private String style(int number) {
    if (problem.isGoal(space.state(number))) {
      return Dot.GREEN_NODE;
    }
    if (number == 0) {
      return ", style=\"rounded,filled\", fillcolor=\"#dbeafe\", color=\"#1d4ed8\", penwidth=2.5";
    }
    return space.leadsFurther(number) ? ", style=\"rounded,dashed\"" : "";
  }
}
