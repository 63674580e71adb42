package dev.wend.cli;

import dev.wend.catalog.entries.PddlEntry;
import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.catalog.solve.Request;
import dev.wend.cli.output.Json;
import dev.wend.cli.output.Status;
import dev.wend.cli.output.Terminal;
import dev.wend.form.Overtime;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The instances that a command names, and its request with the time that is left for them. */
record Posed(List<Instance<?, ?>> instances, Request request) {

  /**
   * Makes the instances. Grounding PDDL can take longer than the search, so it is done on the
   * user's time; if that runs out or the user interrupts, this says so and gives nothing.
   */
  static Optional<Posed> of(ProblemEntry entry, Request request, Terminal terminal) {
    if (!(entry instanceof PddlEntry)) {
      return Optional.of(new Posed(request.instances(entry), request));
    }
    Arguments arguments = request.arguments();
    Duration limit = SearchOptions.limits(arguments).time();
    long began = System.nanoTime();
    Optional<List<Instance<?, ?>>> instances =
        Overtime.attempt(
            () -> terminal.isInterrupted() || since(began).compareTo(limit) > 0,
            () -> request.instances(entry));
    if (instances.isEmpty()) {
      sayUndecided(terminal, arguments.has(Syntax.JSON));
      return Optional.empty();
    }
    if (arguments.has(SearchOptions.TIME_LIMIT)) {
      long left = Math.max(1, limit.minus(since(began)).toMillis());
      arguments = arguments.with(SearchOptions.TIME_LIMIT, left + "ms");
    }
    return Optional.of(
        new Posed(instances.get(), new Request(request.method(), arguments, request.seed())));
  }

  private static void sayUndecided(Terminal terminal, boolean inJson) {
    boolean cancelled = terminal.isInterrupted();
    if (inJson) {
      new Json(terminal.out())
          .beginObject()
          .text("status", Status.UNDECIDED.toString())
          .text("reason", cancelled ? "cancelled" : "time-limit")
          .endObject()
          .endLine();
    }
    terminal
        .err()
        .line(
            "wend: "
                + (cancelled ? "interrupted" : "--time-limit ran out")
                + " while the task was being read and grounded");
  }

  private static Duration since(long nanoTime) {
    return Duration.ofNanos(System.nanoTime() - nanoTime);
  }
}
