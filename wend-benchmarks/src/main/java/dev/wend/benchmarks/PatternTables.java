package dev.wend.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** The rows on pattern databases. They have a cache of their own, which begins empty. */
final class PatternTables {
  private PatternTables() {}

  static void all(Bench bench) {
    String hundred = "solve " + SmallTables.KORF + "1-100";
    String hanoi = "solve hanoi --disks 16 --pegs 4 -a astar -H large-groups";
    String build = "tables build tiles --goal blank-first --size ";
    time(bench, "--version");
    time(bench, hundred);
    time(bench, hundred + " -a idastar -H patterns --threads 1");
    time(bench, hundred);
    time(bench, build + "4x4 -H large-patterns");
    time(bench, hundred + " -a idastar -H large-patterns --threads 1");
    time(bench, hundred);
    time(bench, build + "5x5 -H patterns");
    for (int board : List.of(1, 13, 25, 28, 30, 32, 37, 38, 40, 44)) {
      time(bench, "solve tiles --file @korf-felner50.txt --goal blank-first --instances " + board);
    }
    time(bench, hanoi);
    time(bench, hanoi);
  }

  private static void time(Bench bench, String command) {
    bench.row(
        command,
        () -> {
          List<String> words =
              new ArrayList<>(List.of("env", "WEND_CACHE=" + bench.scratch("cache")));
          words.addAll(bench.wend(command));
          return Usage.of(words, "").toString();
        });
  }
}
