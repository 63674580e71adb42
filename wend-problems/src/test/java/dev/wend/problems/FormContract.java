package dev.wend.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Heuristic;
import dev.wend.form.Cursor;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import dev.wend.problems.StateGraph.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Checks that the packed and in-place forms agree with the plain one, under one heuristic. */
record FormContract<S, A>(StateGraph<S, A> graph, Predicate<S> isGoal, Heuristic<S> heuristic) {
  private static final double[] LIMIT_OFFSETS = {-1, 0, 0.5, 1, 2, 2.5, 3, 5};

  static <S> long[] packed(Packing<S> packing, S state) {
    long[] words = new long[packing.words()];
    packing.pack(state, words);
    return words;
  }

  void checkPackedMoves(Packing<S> packing, PackedMoves moves) {
    for (S state : graph.states()) {
      assertThat(moves.isGoal(packed(packing, state)))
          .as("goal %s", state)
          .isEqualTo(isGoal.test(state));
      List<List<Object>> listed = new ArrayList<>();
      moves.successors(
          packed(packing, state),
          heuristic.estimate(state),
          new PackedMoves.Out() {
            @Override
            public void add(long[] successor, double cost) {
              add(successor, cost, heuristic.estimate(packing.unpack(successor)));
            }

            @Override
            public void add(long[] successor, double cost, double estimate) {
              S next = packing.unpack(successor);
              assertThat(successor).as("words of %s", next).isEqualTo(packed(packing, next));
              listed.add(List.of(next, cost, estimate));
            }
          });
      assertThat(listed)
          .as("packed moves from %s", state)
          .isEqualTo(
              graph.movesFrom(state).stream()
                  .map(move -> List.of(move.state(), move.cost(), heuristic.estimate(move.state())))
                  .toList());
    }
  }

  /** Takes one cursor through the whole space, so that errors in its bookkeeping pile up. */
  void checkCursor(Cursor<S, A> cursor, S start) {
    record Step<S>(S state, Iterator<Integer> untried, int arrivedBy) {}
    Set<S> seen = new HashSet<>(List.of(start));
    Deque<Step<S>> path = new ArrayDeque<>();
    path.push(new Step<>(start, checkMoves(cursor, start).iterator(), -1));
    while (path.size() > 1 || path.peek().untried().hasNext()) {
      if (path.peek().untried().hasNext()) {
        int move = path.peek().untried().next();
        cursor.apply(move);
        S next = cursor.state();
        if (seen.add(next)) {
          path.push(new Step<>(next, checkMoves(cursor, next).iterator(), move));
        } else {
          cursor.undo(move);
        }
      } else {
        cursor.undo(path.pop().arrivedBy());
      }
    }
    assertThat(seen).isEqualTo(graph.states());
  }

  /** Checks the cursor's state and each move from it, and returns the moves' numbers. */
  List<Integer> checkMoves(Cursor<S, A> cursor, S state) {
    checkStandsOn(cursor, state);
    long moves = cursor.moves();
    List<Integer> numbers = numbers(moves);
    List<Move<S, A>> plain = graph.movesFrom(state);
    assertThat(numbers).as("moves from %s", state).hasSameSizeAs(plain);
    for (int i = 0; i < numbers.size(); i++) {
      int number = numbers.get(i);
      Move<S, A> move = plain.get(i);
      assertThat(new Move<>(cursor.action(number), move.state(), cursor.cost(number)))
          .isEqualTo(move);
      cursor.apply(number);
      checkStandsOn(cursor, move.state());
      checkMovesBack(cursor, number, state, move.state());
      cursor.undo(number);
    }
    checkStandsOn(cursor, state);
    for (double offset : LIMIT_OFFSETS) {
      double limit = Math.min(heuristic.estimate(state), Integer.MAX_VALUE) + offset;
      long kept = cursor.movesBelow(moves, limit);
      long needed = 0;
      for (int i = 0; i < numbers.size(); i++) {
        Move<S, A> move = plain.get(i);
        needed |= move.cost() + heuristic.estimate(move.state()) < limit ? 1L << numbers.get(i) : 0;
      }
      assertThat((needed & ~kept) | (kept & ~moves)).as("below %s from %s", limit, state).isZero();
    }
    return numbers;
  }

  private void checkMovesBack(Cursor<S, A> cursor, int move, S parent, S child) {
    List<Integer> onward = numbers(cursor.moves());
    long back = cursor.movesBack(move);
    List<Boolean> named = onward.stream().map(number -> (back & (1L << number)) != 0).toList();
    assertThat(named)
        .as("moves back from %s to %s", child, parent)
        .isEqualTo(
            graph.movesFrom(child).stream().map(next -> next.state().equals(parent)).toList());
  }

  private void checkStandsOn(Cursor<S, A> cursor, S state) {
    assertThat(List.of(cursor.state(), cursor.isGoal(), cursor.estimate()))
        .isEqualTo(List.of(state, isGoal.test(state), heuristic.estimate(state)));
  }

  private static List<Integer> numbers(long moves) {
    return BitSet.valueOf(new long[] {moves}).stream().boxed().toList();
  }
}
