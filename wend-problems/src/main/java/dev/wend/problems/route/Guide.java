package dev.wend.problems.route;

import dev.wend.Heuristic;
import java.util.function.IntToDoubleFunction;

/** An estimate that has been checked against every road, and that packed moves can ask by index. */
record Guide(IntToDoubleFunction byIndex) implements Heuristic<Place> {
  @Override
  public double estimate(Place place) {
    return byIndex.applyAsDouble(place.index());
  }

  @Override
  public Promise promise() {
    return Promise.CONSISTENT;
  }
}
