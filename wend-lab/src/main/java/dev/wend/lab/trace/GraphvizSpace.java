package dev.wend.lab.trace;

import dev.wend.Problem;
import dev.wend.lab.text.Numerals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws the state graph of a small space for Graphviz: each state once, in columns by its distance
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

  private record Link(int from, int to, double cost) {}

  private final Problem<S, A> problem;
  private final int mostStates;
  private final List<S> states = new ArrayList<>();
  private final List<Integer> depths = new ArrayList<>();
  private final Map<S, Integer> numbers = new HashMap<>();
  private final Map<Link, List<String>> names = new LinkedHashMap<>();
  private final BitSet leadsFurther = new BitSet();

  /** A graph of at most {@link #DEFAULT_STATES}. */
  public GraphvizSpace(Problem<S, A> problem) {
    this(problem, DEFAULT_STATES);
  }

  /** A graph of the {@code mostStates} nearest the start, which says so if there are more. */
  public GraphvizSpace(Problem<S, A> problem, int mostStates) {
    this.problem = problem;
    this.mostStates = Captions.atLeastOne(mostStates);
    add(problem.start(), 0);
    for (int next = 0; next < states.size(); next++) {
      int from = next;
      problem.successors(states.get(from), (action, to, cost) -> link(from, action, to, cost));
    }
  }

  private void add(S state, int depth) {
    numbers.put(state, states.size());
    states.add(state);
    depths.add(depth);
  }

  private void link(int from, A action, S state, double cost) {
    if (!numbers.containsKey(state) && states.size() < mostStates) {
      add(state, depths.get(from) + 1);
    }
    Integer to = numbers.get(state);
    if (to == null) {
      leadsFurther.set(from);
    } else {
      String price = cost == 1 ? "" : " (" + Numerals.shortCost(cost) + ")";
      names
          .computeIfAbsent(new Link(from, to, cost), link -> new ArrayList<>())
          .add(Captions.action(action) + price);
    }
  }

  /** How many states are drawn. */
  public int size() {
    return states.size();
  }

  /** Whether every reachable state is drawn. */
  public boolean isComplete() {
    return leadsFurther.isEmpty();
  }

  /** The graph in the DOT language. */
  public String toDot() {
    StringBuilder dot = new StringBuilder("digraph space {\n");
    dot.append("  graph [rankdir=LR, nodesep=0.2, ranksep=0.3, labelloc=t,")
        .append(" fontname=Helvetica, fontsize=11, label=\"" + legend() + "\"];\n")
        .append(Dot.DEFAULTS);
    for (int number = 0; number < states.size(); ) {
      dot.append("  { rank=same;\n");
      for (int depth = depths.get(number);
          number < size() && depths.get(number) == depth;
          number++) {
        String label = Dot.label(Dot.picture(problem, states.get(number)));
        dot.append("    n" + number + " [label=\"" + label + "\"" + style(number) + "];\n");
      }
      dot.append("  }\n");
    }
    List<Link> lines =
        names.keySet().stream().filter(link -> link.from <= link.to || !isTwoWay(link)).toList();
    for (Link link : lines) {
      // Graphviz cannot always place a label on a line within one column.
      String place = depths.get(link.from).equals(depths.get(link.to)) ? "xlabel" : "label";
      String attribute = lines.size() <= MOST_NAMED_LINES ? place : "tooltip";
      dot.append("  n" + link.from + " -> n" + link.to)
          .append(" [" + attribute + "=\"" + Dot.label(names.getOrDefault(link, List.of())) + "\"")
          .append(isTwoWay(link) ? ", dir=both" : "")
          .append("];\n");
    }
    return dot.append("}\n").toString();
  }

  private boolean isTwoWay(Link link) {
    return link.from != link.to && names.containsKey(new Link(link.to, link.from, link.cost));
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
    if (problem.isGoal(states.get(number))) {
      return Dot.GREEN_NODE;
    }
    if (number == 0) {
      return ", style=\"rounded,filled\", fillcolor=\"#dbeafe\", color=\"#1d4ed8\", penwidth=2.5";
    }
    return leadsFurther.get(number) ? ", style=\"rounded,dashed\"" : "";
  }
}
