package dev.wend.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Takes a problem's cursors, one for each heuristic, over every move of the graph, so that errors
 * in their bookkeeping pile up. They go together, since fetching the graph takes longer than a
 * move. The tour goes on from a state only after the move that first led there, which keeps its
 * paths short.
 */
final class CursorTour<S, A> {
  /** So many states get new cursors of their own. */
  private static final int NEW_CURSORS = 200;

  private final StateGraph<S, A> graph;
  private final List<Column<S>> columns;
  private final Findings<S, A> findings;

  /** Hears of each state that is checked, and says whether there is time. */
  private final IntPredicate visits;

  private List<CursorCheck<S, A>> cursors = List.of();

  /** For each depth of the path and each cursor, the moves that it has yet to make or undo. */
  private long[] untried = new long[0];

  /** For each depth of the path, the graph's move that was made there. */
  private int[] made = new int[0];

  /** Only keeps the compiler from dropping the loads. */
  @SuppressWarnings("UnusedVariable")
  private long touched;

  CursorTour(
      StateGraph<S, A> graph,
      List<Column<S>> columns,
      Findings<S, A> findings,
      IntPredicate visits) {
    this.graph = graph;
    this.columns = columns;
    this.findings = findings;
    this.visits = visits;
  }

  /** Goes on until the first fault, or until time is up. */
  void check() {
    boolean sound = beginOn(StateGraph.START) && (cursors.isEmpty() || tour());
    for (int id = 0; sound && id < graph.size(); id += graph.size() / NEW_CURSORS + 1) {
      sound = !graph.isExpanded(id) || (visits.test(id) && beginOn(id));
    }
  }

  private boolean beginOn(int id) {
    cursors = new ArrayList<>();
    for (Column<S> column : columns) {
      graph
          .problem
          .cursor(graph.state(id), column.heuristic)
          .ifPresent(cursor -> cursors.add(new CursorCheck<>(graph, column, findings, cursor)));
    }
    return cursors.stream().allMatch(cursor -> cursor.beginsOn(id));
  }

  private boolean tour() {
    int depth = 0;
    if (!enter(StateGraph.START, depth)) {
      return false;
    }
    while (true) {
      if (untried[depth * cursors.size()] != 0) {
        int move = ++made[depth];
        if (!visits.test(graph.source(move)) || !apply(depth, move)) {
          return false;
        }
        if (graph.discovers(move) && graph.isExpanded(graph.target(move))) {
          if (!enter(graph.target(move), ++depth)) {
            return false;
          }
          continue;
        }
      } else if (--depth < 0) {
        return true;
      }
      if (!undo(depth)) {
        return false;
      }
    }
  }

  private boolean enter(int id, int depth) {
    if (depth == made.length) {
      made = Arrays.copyOf(made, 2 * depth + 1);
      untried = Arrays.copyOf(untried, made.length * cursors.size());
    }
    made[depth] = graph.firstMove(id) - 1;
    for (int i = 0; i < graph.movesFrom(id); i++) {
      touched += graph.touch(graph.target(graph.firstMove(id) + i));
    }
    for (int i = 0; i < cursors.size(); i++) {
      if (!cursors.get(i).listsMoves(id)) {
        return false;
      }
      untried[depth * cursors.size() + i] = cursors.get(i).moves();
    }
    return true;
  }

  private boolean apply(int depth, int move) {
    for (int i = 0; i < cursors.size(); i++) {
      int number = Long.numberOfTrailingZeros(untried[depth * cursors.size() + i]);
      if (!cursors.get(i).applies(number, move)) {
        return false;
      }
    }
    return true;
  }

  private boolean undo(int depth) {
    for (int i = 0; i < cursors.size(); i++) {
      long moves = untried[depth * cursors.size() + i];
      untried[depth * cursors.size() + i] = moves & (moves - 1);
      if (!cursors.get(i).undoes(Long.numberOfTrailingZeros(moves), graph.source(made[depth]))) {
        return false;
      }
    }
    return true;
  }
}
