package dev.wend.local;

import dev.wend.engine.Require;
import java.util.OptionalInt;

/**
 * The settings of the genetic method. Begin with {@link #DEFAULT}.
 *
 * @param population how many individuals survive each generation, and how many children they have
 * @param mutation the chance that a child is mutated
 * @param generations how many to breed; by default 2,000 or 100 for each part of a landscape, and
 *     fewer once ten million moves on paths, or children with 500 million parts, have been made
 */
public record Breeding(int population, double mutation, OptionalInt generations) {

  /** A population of 50, with four children in five mutated. */
  public static final Breeding DEFAULT = new Breeding(50, 0.8, OptionalInt.empty());

  /** Checks the ranges. */
  public Breeding {
    Require.atLeast(2, population, "population");
    Require.that(mutation >= 0 && mutation <= 1, "chance of mutation", "from 0 to 1", mutation);
    Require.atLeast(1, generations.orElse(1), "number of generations");
  }

  /** These settings with {@code size} individuals. */
  public Breeding withPopulation(int size) {
    return new Breeding(size, mutation, generations);
  }

  /** These settings with another chance of mutation. */
  public Breeding withMutation(double chance) {
    return new Breeding(population, chance, generations);
  }

  /** These settings with {@code count} generations. */
  public Breeding withGenerations(int count) {
    return new Breeding(population, mutation, OptionalInt.of(count));
  }
}
