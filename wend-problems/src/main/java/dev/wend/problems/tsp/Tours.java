package dev.wend.problems.tsp;

import dev.wend.local.Candidate;
import dev.wend.local.Landscape;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Whole tours, for local search. */
final class Tours implements Landscape<Journey, String> {
  /** A larger tour begins as a greedy one: untangling a shuffled one would take most of the run. */
  private static final int MOST_SHUFFLED = 100;

  private final Salesman salesman;
  private final int @Nullable [] first;

  Tours(Salesman salesman, int @Nullable [] first) {
    this.salesman = salesman;
    this.first = first;
  }

  @Override
  public Candidate<Journey, String> random(RandomGenerator random) {
    int[][] neighbours = salesman.survey.neighbours();
    int[] order;
    if (first != null) {
      order = first.clone();
    } else if (size() > MOST_SHUFFLED) {
      order = GreedyTour.of(salesman.cities(), neighbours, () -> random.nextDouble(1, 1.5));
    } else {
      order = Ranking.of(size(), city -> random.nextDouble());
      salesman.cities().fixed.gather(order);
    }
    return new Ring(salesman, neighbours, order);
  }

  @Override
  public int size() {
    return salesman.cities().size();
  }
}
