package dev.wend.problems;

import dev.wend.Successors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Every state that can be reached from some roots, by brute force on the plain form. */
final class StateGraph<S, A> {
  private static final int MOST_STATES = 200_000;

  record Move<S, A>(A action, S state, double cost) {}

  private record Reached<S>(S state, double cost) {}

  private final Map<S, List<Move<S, A>>> out = new LinkedHashMap<>();
  private final Map<S, List<Move<S, A>>> in = new HashMap<>();

  StateGraph(List<S> roots, BiConsumer<S, Successors<S, A>> rules) {
    Queue<S> waiting = new ArrayDeque<>(roots);
    roots.forEach(root -> in.put(root, new ArrayList<>()));
    while (!waiting.isEmpty()) {
      S state = waiting.remove();
      out.put(state, list(rules, state));
      for (Move<S, A> move : out.get(state)) {
        if (in.putIfAbsent(move.state(), new ArrayList<>()) == null) {
          waiting.add(move.state());
        }
        in.get(move.state()).add(new Move<>(move.action(), state, move.cost()));
      }
      if (in.size() > MOST_STATES) {
        throw new IllegalArgumentException("The space is too large to check by brute force");
      }
    }
  }

  static <S, A> List<Move<S, A>> list(BiConsumer<S, Successors<S, A>> rules, S state) {
    List<Move<S, A>> moves = new ArrayList<>();
    rules.accept(state, (action, next, cost) -> moves.add(new Move<>(action, next, cost)));
    return moves;
  }

  Set<S> states() {
    return out.keySet();
  }

  List<Move<S, A>> movesFrom(S state) {
    return out.get(state);
  }

  /** The moves into a state, each with the state that it leaves. */
  List<Move<S, A>> movesInto(S state) {
    return in.get(state);
  }

  /** The true cost from each state that can reach a goal. */
  Map<S, Double> costsTo(Predicate<S> isGoal) {
    Map<S, Double> costs = new HashMap<>();
    Queue<Reached<S>> waiting = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
    states().stream().filter(isGoal).forEach(goal -> waiting.add(new Reached<>(goal, 0)));
    while (!waiting.isEmpty()) {
      Reached<S> next = waiting.remove();
      if (costs.putIfAbsent(next.state(), next.cost()) == null) {
        movesInto(next.state())
            .forEach(move -> waiting.add(new Reached<>(move.state(), next.cost() + move.cost())));
      }
    }
    return costs;
  }
}
