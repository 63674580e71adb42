package dev.wend.problems;

import dev.wend.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One move of a problem's plain form. */
record Move<S, A>(A action, S state, double cost) {

  static <S, A> Stream<Move<S, A>> from(Problem<S, A> problem, S state) {
    List<Move<S, A>> moves = new ArrayList<>();
    problem.successors(state, (action, next, cost) -> moves.add(new Move<>(action, next, cost)));
    return moves.stream();
  }
}
