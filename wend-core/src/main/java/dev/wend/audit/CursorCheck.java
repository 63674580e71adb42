package dev.wend.audit;

import static dev.wend.audit.Finding.Kind.CURSOR;
import static dev.wend.audit.Findings.number;

import dev.wend.Costs;
import dev.wend.form.Cursor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Checks a problem's cursor under one heuristic. False means a fault, or that time is up. */
final class CursorCheck<S, A> {
  /** So many states get a new cursor of their own. */
  private static final int NEW_CURSORS = 200;

  private final StateGraph<S, A> graph;
  private final Column<S> column;
  private final Findings<S, A> findings;
  private final IntPredicate visits;

  CursorCheck(
      StateGraph<S, A> graph, Column<S> column, Findings<S, A> findings, IntPredicate visits) {
    this.graph = graph;
    this.column = column;
    this.findings = findings;
    this.visits = visits;
  }

  boolean holds() {
    if (!cursorOn(StateGraph.START).map(this::tours).orElse(true)) {
      return false;
    }
    for (int id = 0; id < graph.size(); id += graph.size() / NEW_CURSORS + 1) {
      if (graph.isExpanded(id) && !beginsOn(id)) {
        return false;
      }
    }
    return true;
  }

  private Optional<Cursor<S, A>> cursorOn(int id) {
    return graph.problem.cursor(graph.state(id), column.heuristic);
  }

  private boolean beginsOn(int id) {
    return visits.test(id)
        && cursorOn(id).map(c -> standsOn(c, id, "Made") && listsMoves(c, id)).orElse(true);
  }

  /**
   * Takes one cursor over every move, so that errors in its bookkeeping pile up. It goes on from a
   * state only after the move that first led there, which keeps its paths short.
   */
  private boolean tours(Cursor<S, A> cursor) {
    int[] firstMoveInto = new int[graph.size()];
    for (int move = graph.moveCount() - 1; move >= 0; move--) {
      firstMoveInto[graph.target(move)] = move;
    }
    firstMoveInto[StateGraph.START] = StateGraph.NONE;
    if (!standsOn(cursor, StateGraph.START, "Made") || !listsMoves(cursor, StateGraph.START)) {
      return false;
    }
    Deque<Step> path = new ArrayDeque<>(List.of(new Step(StateGraph.START, cursor.moves())));
    while (true) {
      Step step = path.getLast();
      if (step.untried == 0) {
        path.removeLast();
        if (path.isEmpty()) {
          return true;
        }
      } else {
        int move = graph.firstMove(step.id) + step.tried++;
        int to = graph.target(move);
        if (!visits.test(step.id) || !applies(cursor, step.number(), move)) {
          return false;
        }
        if (firstMoveInto[to] == move && graph.isExpanded(to)) {
          if (!listsMoves(cursor, to)) {
            return false;
          }
          path.addLast(new Step(to, cursor.moves()));
          continue;
        }
      }
      Step back = path.getLast();
      cursor.undo(back.number());
      back.untried &= back.untried - 1;
      if (!standsOn(cursor, back.id, "After an undo")) {
        return false;
      }
    }
  }

  /** A state on the cursor's path. */
  private static final class Step {
    final int id;
    long untried;
    int tried;

    Step(int id, long untried) {
      this.id = id;
      this.untried = untried;
    }

    int number() {
      return Long.numberOfTrailingZeros(untried);
    }
  }

  private boolean applies(Cursor<S, A> cursor, int number, int move) {
    int from = graph.source(move);
    int to = graph.target(move);
    cursor.apply(number);
    if (!standsOn(cursor, to, "After a move")) {
      return false;
    }
    long moves = cursor.moves();
    if (!graph.isExpanded(to) || Long.bitCount(moves) != graph.movesFrom(to)) {
      return true;
    }
    for (long back = cursor.movesBack(number) & moves; back != 0; back &= back - 1) {
      int onward = graph.firstMove(to) + Long.bitCount(moves & (Long.lowestOneBit(back) - 1));
      if (graph.target(onward) != from) {
        return findings.faultAt(
            CURSOR,
            to,
            "At %s the cursor says that \"%s\" takes back \"%s\", but it leads elsewhere",
            graph.action(onward),
            graph.action(move));
      }
    }
    return true;
  }

  private boolean standsOn(Cursor<S, A> cursor, int id, String when) {
    if (!cursor.state().equals(graph.state(id))) {
      return findings.faultAt(
          CURSOR,
          id,
          "%2$s, the cursor is on %3$s, not %1$s",
          when,
          graph.describe(cursor.state()));
    }
    if (cursor.isGoal() != graph.isGoal(id)) {
      return findings.faultAt(CURSOR, id, "The cursor's and the plain goal tests differ at %s");
    }
    return Findings.same(cursor.estimate(), column.of(id))
        || findings.faultAt(
            CURSOR,
            id,
            "%2$s, the cursor estimates %3$s at %1$s, but %4$s gives %5$s",
            when,
            number(cursor.estimate()),
            column.name,
            number(column.of(id)));
  }

  private boolean listsMoves(Cursor<S, A> cursor, int id) {
    long moves = cursor.moves();
    if (Long.bitCount(moves) != graph.movesFrom(id)) {
      return findings.faultAt(
          CURSOR,
          id,
          "At %s the cursor has %s moves, not %s",
          Long.bitCount(moves),
          graph.movesFrom(id));
    }
    int move = graph.firstMove(id);
    for (long rest = moves; rest != 0; rest &= rest - 1, move++) {
      int number = Long.numberOfTrailingZeros(rest);
      if (!Findings.sameAction(cursor.action(number), graph.action(move))
          || !Findings.same(cursor.cost(number), graph.cost(move))) {
        return findings.faultAt(
            CURSOR,
            id,
            "At %s the cursor has \"%s\" at cost %s in the place of \"%s\" at cost %s",
            cursor.action(number),
            number(cursor.cost(number)),
            graph.action(move),
            number(graph.cost(move)));
      }
      // The tightest limit under which the move must be kept.
      double rise = graph.cost(move) + column.of(graph.target(move));
      double limit = rise + Math.max(2 * Costs.slack(rise), Costs.TOLERANCE);
      long kept = rise < limit ? cursor.movesBelow(moves, limit) : moves;
      if ((kept >>> number & 1) == 0 || (kept & ~moves) != 0) {
        return findings.faultAt(
            CURSOR,
            id,
            "At %s the cursor's moves below %s leave out \"%s\", or add one that does not apply",
            number(limit),
            graph.action(move));
      }
    }
    return true;
  }
}
