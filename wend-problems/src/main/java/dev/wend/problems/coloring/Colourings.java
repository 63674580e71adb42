package dev.wend.problems.coloring;

import dev.wend.local.Candidate;
import dev.wend.local.Landscape;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Whole colourings, for local search. */
record Colourings(Coloring problem) implements Landscape<Painting, Paint> {
  /** How many random moves make one first candidate differ from the next. */
  private static final int SHUFFLES = 100;

  private static final int SHUFFLES_TIMES_BORDERS = 10_000_000;

  @Override
  public Candidate<Painting, Paint> random(RandomGenerator random) {
    int[] colours = new int[size()];
    if (!problem.wantsFewest()) {
      Arrays.setAll(colours, region -> random.nextInt(problem.palette()));
      return new Clashes(problem, colours);
    }
    // In this order the palette always has a free colour.
    Arrays.fill(colours, Painting.BARE);
    for (int place = size() - 1; place >= 0; place--) {
      int region = problem.peeling().order[place];
      colours[region] = KempeColouring.firstFree(problem.regions().neighbours[region], colours);
    }
    Candidate<Painting, Paint> classes = new Classes(problem, colours);
    int affordable = SHUFFLES_TIMES_BORDERS / (1 + problem.regions().borders());
    for (int i = Math.min(SHUFFLES, affordable); i > 0 && problem.palette() > 1; i--) {
      classes.apply(classes.randomMove(random));
    }
    return classes;
  }

  @Override
  public int size() {
    return problem.regions().size();
  }

  @Override
  public double target() {
    return problem.wantsFewest()
        ? Classes.valueBelow(problem, problem.peeling().clique.length + 1)
        : 0;
  }
}
