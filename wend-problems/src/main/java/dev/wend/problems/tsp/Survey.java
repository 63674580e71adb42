package dev.wend.problems.tsp;

import org.jspecify.annotations.Nullable;

/** What is worked out about the cities, each when it is first needed and then once only. */
final class Survey {
  final Cities cities;
  final Network network;
  private int @Nullable [][] neighbours;
  private int @Nullable [] greedyTour;
  private @Nullable RootBound rootBound;

  Survey(Cities cities) {
    this.cities = cities;
    this.network = new Network(cities);
  }

  synchronized int[][] neighbours() {
    if (neighbours == null) {
      neighbours = Neighbours.of(cities);
    }
    return neighbours;
  }

  synchronized int[] greedyTour() {
    if (greedyTour == null) {
      greedyTour = GreedyTour.of(cities, neighbours(), () -> 1);
    }
    return greedyTour.clone();
  }

  synchronized RootBound rootBound() {
    if (rootBound == null) {
      rootBound = new RootBound(network, neighbours(), greedyTour());
    }
    return rootBound;
  }
}
