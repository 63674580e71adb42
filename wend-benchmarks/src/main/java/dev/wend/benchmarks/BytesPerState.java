package dev.wend.benchmarks;

import dev.wend.Run;
import dev.wend.Search;
import dev.wend.problems.tiles.Slide;
import dev.wend.problems.tiles.Tiles;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.Random;

/** Prints the live heap that a search on plain states takes for each, beyond the state itself. */
public final class BytesPerState {
  private static final int SAMPLE = 1_000_000;

  private BytesPerState() {}

  public static void main(String[] args) {
    Puzzle start = Puzzle.of(Tiles.random(Puzzle.goal(4), new Random(3)));
    double stateBytes = stateBytes(start);
    measure("astar", Search.aStar(), start, stateBytes);
    measure("bfs", Search.breadthFirst(), start, stateBytes);
  }

  private static double stateBytes(Puzzle start) {
    Slide slide = start.allows(Slide.UP) ? Slide.UP : Slide.DOWN;
    Puzzle[] states = new Puzzle[SAMPLE];
    long before = liveBytes();
    Arrays.setAll(states, i -> start.after(slide));
    try {
      return (double) (liveBytes() - before) / SAMPLE;
    } finally {
      Reference.reachabilityFence(states);
    }
  }

  private static void measure(String name, Search search, Puzzle start, double stateBytes) {
    long before = liveBytes();
    Run<Puzzle, Slide> run = search.start(start.asProblem());
    DoubleSummaryStatistics overhead = new DoubleSummaryStatistics();
    for (long steps = 500_000;
        run.statistics().stored() < 7_000_000 && run.advance(steps);
        steps = run.statistics().expanded() / 6) {
      overhead.accept((double) (liveBytes() - before) / run.statistics().stored() - stateBytes);
    }
    System.out.printf(
        Locale.ROOT,
        "%s: %.0f to %.0f bytes a state beyond its own %.0f, up to %,d states%n",
        name,
        overhead.getMin(),
        overhead.getMax(),
        stateBytes,
        run.statistics().stored());
  }

  private static long liveBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
