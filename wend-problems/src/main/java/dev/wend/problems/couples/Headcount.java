package dev.wend.problems.couples;

import dev.wend.Heuristic;
import dev.wend.problems.missionaries.Missionaries;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * An abstraction that forgets who is married to whom. Husbands are then missionaries and wives are
 * cannibals, in a space small enough to solve outright, and its distances are the estimates.
 */
final class Headcount implements Heuristic<Couples.State> {
  private final Map<Missionaries.State, Integer> crossings = new HashMap<>();

  Headcount(int pairs, int seats, Couples.State target) {
    Missionaries counted = new Missionaries(pairs, seats);
    Queue<Missionaries.State> waiting = new ArrayDeque<>(List.of(count(target)));
    crossings.put(count(target), 0);
    while (!waiting.isEmpty()) {
      Missionaries.State state = waiting.remove();
      int further = crossings.getOrDefault(state, 0) + 1;
      counted.successors(
          state,
          (crossing, next, cost) -> {
            if (crossings.putIfAbsent(next, further) == null) {
              waiting.add(next);
            }
          });
    }
  }

  private static Missionaries.State count(Couples.State state) {
    return new Missionaries.State(
        Long.bitCount(state.left().husbands()), Long.bitCount(state.left().wives()), state.boat());
  }

  @Override
  public double estimate(Couples.State state) {
    Integer known = crossings.get(count(state));
    return known == null ? Double.POSITIVE_INFINITY : known;
  }

  @Override
  public Promise promise() {
    return Promise.CONSISTENT;
  }
}
