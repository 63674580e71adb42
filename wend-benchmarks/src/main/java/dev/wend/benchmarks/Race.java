package dev.wend.benchmarks;

import java.util.List;
import java.util.concurrent.Callable;

/**
 * One job, done by Wend and by its peers.
 *
 * @param perUnit whether to compare the time for each unit of work, since the entrants' own choices
 *     make them do different amounts; otherwise the time to the answer is compared
 */
record Race(String name, boolean perUnit, List<Entrant> entrants) {

  /** Does the job once, checks the answer, and returns the units of work that it took. */
  @FunctionalInterface
  interface Job {
    long run();
  }

  /**
   * Wend's entrants have names that begin with "wend".
   *
   * @param preparation runs once, untimed, in the entrant's own JVM
   */
  record Entrant(String name, Callable<Job> preparation) {
    static Entrant of(String name, Job job) {
      return new Entrant(name, () -> job);
    }

    boolean isWend() {
      return name.startsWith("wend");
    }
  }

  static Race toTheAnswer(String name, Entrant... entrants) {
    return new Race(name, false, List.of(entrants));
  }

  static Race perUnit(String name, Entrant... entrants) {
    return new Race(name, true, List.of(entrants));
  }

  static void expect(long expected, long actual) {
    if (expected != actual) {
      throw new AssertionError("expected " + expected + " but got " + actual);
    }
  }
}
