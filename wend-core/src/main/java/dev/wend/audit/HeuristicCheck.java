package dev.wend.audit;

import static dev.wend.audit.Findings.number;

import dev.wend.Costs;
import dev.wend.Heuristic;
import dev.wend.Plan;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Sets one heuristic against the moves and the costs of a graph, in one direction. */
final class HeuristicCheck<S, A> {
  private static final int EXAMPLES = 3;

  private final StateGraph<S, A> graph;
  private final Arrows arrows;
  private final Column<S> column;
  private final IntPredicate counts;

  /** Only the states for which {@code counts} holds are judged. */
  HeuristicCheck(StateGraph<S, A> graph, Arrows arrows, Column<S> column, IntPredicate counts) {
    this.graph = graph;
    this.arrows = arrows;
    this.column = column;
    this.counts = counts;
  }

  HeuristicReport judge(Findings<S, A> findings, boolean allowsOverestimates) {
    Heuristic.Promise promise = column.heuristic.promise();
    int[] over = ids().filter(id -> Costs.less(arrows.costToEnd(id), column.of(id))).toArray();
    int[] atEnds = Arrays.stream(over).filter(arrows::isEnd).toArray();
    int[] drops = IntStream.range(0, graph.moveCount()).filter(this::dropsTooFar).toArray();
    boolean mayOverestimate = allowsOverestimates && promise == Heuristic.Promise.NONE;
    if (atEnds.length > 0) {
      findings.add(nonzeroAtEnd(atEnds[0], !mayOverestimate));
    }
    Arrays.stream(over)
        .filter(id -> !arrows.isEnd(id))
        .boxed()
        .sorted(Comparator.comparingDouble(arrows::costToEnd))
        .limit(EXAMPLES)
        .forEach(id -> findings.add(overestimate(id, !mayOverestimate)));
    // An overestimate implies an inconsistency, which then adds little.
    Arrays.stream(drops)
        .limit(over.length > 0 ? 1 : EXAMPLES)
        .forEach(move -> findings.add(drop(move, promise == Heuristic.Promise.CONSISTENT)));
    boolean knowsCosts = graph.isComplete() && arrows.isForward();
    return new HeuristicReport(
        column.name,
        promise,
        over.length,
        atEnds.length,
        drops.length,
        ids().mapToDouble(column::of).filter(Double::isFinite).average().orElse(0),
        knowsCosts ? informedness() : OptionalDouble.empty(),
        knowsCosts ? OptionalLong.of(ids().filter(this::isExact).count()) : OptionalLong.empty());
  }

  private IntStream ids() {
    return IntStream.range(0, graph.size()).filter(counts);
  }

  private boolean dropsTooFar(int move) {
    int tail = arrows.tail(move);
    return Costs.less(graph.cost(move) + column.of(arrows.head(move)), column.of(tail))
        && counts.test(tail);
  }

  private boolean isExact(int id) {
    return Costs.equal(column.of(id), arrows.costToEnd(id));
  }

  private OptionalDouble informedness() {
    return ids()
        .mapToDouble(id -> arrows.costToEnd(id) < Double.POSITIVE_INFINITY ? ratio(id) : Double.NaN)
        .filter(Double::isFinite)
        .average();
  }

  private double ratio(int id) {
    return column.of(id) / arrows.costToEnd(id);
  }

  private Finding<S, A> nonzeroAtEnd(int id, boolean isFault) {
    String message = ", which is " + (arrows.isForward() ? "a goal" : "the start");
    return finding(Finding.Kind.NONZERO_AT_GOAL, isFault, id, message, graph.plan(id, List.of()));
  }

  private Finding<S, A> overestimate(int id, boolean isFault) {
    Plan<S, A> path = graph.plan(arrows.isForward() ? id : StateGraph.START, arrows.way(id));
    String message =
        (arrows.isForward()
                ? ", but a path to a goal costs "
                : ", but a path from the start costs ")
            + number(path.cost());
    return finding(Finding.Kind.OVERESTIMATE, isFault, id, message, path);
  }

  private Finding<S, A> drop(int move, boolean isFault) {
    int head = arrows.head(move);
    String message =
        " and %s for %s, but the move \"%s\" between them costs only %s"
            .formatted(
                number(column.of(head)),
                graph.describe(graph.state(head)),
                graph.action(move),
                number(graph.cost(move)));
    Plan<S, A> path = graph.plan(graph.source(move), List.of(move));
    return finding(Finding.Kind.INCONSISTENT, isFault, arrows.tail(move), message, path);
  }

  private Finding<S, A> finding(
      Finding.Kind kind, boolean isFault, int id, String rest, Plan<S, A> path) {
    S state = graph.state(id);
    return new Finding<>(
        kind,
        isFault,
        Optional.of(column.name),
        column.name
            + " estimates "
            + number(column.of(id))
            + " for "
            + graph.describe(state)
            + rest,
        state,
        OptionalDouble.of(column.of(id)),
        Optional.of(path));
  }
}
