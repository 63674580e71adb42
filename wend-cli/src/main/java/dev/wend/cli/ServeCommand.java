package dev.wend.cli;

import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Type;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.catalog.solve.Request;
import dev.wend.catalog.source.Additions;
import dev.wend.cli.output.Terminal;
import dev.wend.web.server.Offer;
import dev.wend.web.server.Workbench;
import dev.wend.web.server.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code wend serve}: the workbench, until Ctrl-C. */
final class ServeCommand extends ProblemCommand {
  private static final long POLL_MILLIS = 100;
  private static final long LEAST_MEMORY = 64 << 20;
  private static final Option<Integer> PORT =
      Option.integer("port", 0, 65_535, "Where to listen; 0 for any free port").orElse("8642");
  private static final Option<Duration> TIME =
      Option.of(
              "time-limit",
              "TIME",
              new Type.Time(),
              "The most that a run may take, whatever the page asks")
          .orElse("2m");
  private static final Option<Long> MEMORY =
      Option.of("memory-limit", "SIZE", new Type.Bytes(), "The heap of each run").orElse("1g");

  @Override
  public String name() {
    return "serve";
  }

  @Override
  public String summary() {
    return "Open a workbench in the browser, to watch any method on any problem";
  }

  @Override
  Syntax syntax(Optional<ProblemEntry> entry) {
    return (entry.isPresent()
            ? Syntax.of(this, entry)
            : new Syntax("wend serve [PROBLEM]", summary()))
        .section(
            "Search to show first",
            List.of(
                SearchOptions.ALGORITHM,
                SearchOptions.HEURISTIC,
                SearchOptions.WITH,
                SearchOptions.SEED))
        .section("Server", List.of(PORT, TIME, MEMORY, Syntax.HELP));
  }

  @Override
  int run(Call call) {
    return serve(Optional.of(call.entry()), call.arguments(), call.terminal());
  }

  @Override
  int runWithoutProblem(List<String> words, Terminal terminal) {
    return serve(Optional.empty(), syntax(Optional.empty()).parse(words), terminal);
  }

  private static int serve(Optional<ProblemEntry> first, Arguments arguments, Terminal terminal) {
    if (arguments.get(MEMORY) < LEAST_MEMORY) {
      throw new BadInputException(MEMORY, "a run needs 64m or more");
    }
    // A file that does not compile is refused here, and not on the page.
    Additions.of(arguments);
    Offer offer =
        new Offer(
            commands(),
            first.map(entry -> opening(entry, arguments)),
            arguments.all(SearchOptions.WITH).stream().map(Path::toString).toList());
    try (Workers workers = new Workers(Worker.class, arguments.get(MEMORY));
        Workbench workbench =
            new Workbench(arguments.get(PORT), offer, workers, arguments.get(TIME))) {
      terminal.out().line("The workbench is at " + workbench.address());
      terminal.out().line("Press Ctrl-C to stop it.");
      terminal.flush();
      while (!terminal.isInterrupted()) {
        Thread.sleep(POLL_MILLIS);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return Exit.SUCCESS;
  }

  /** Bad input is refused here and now, unless there is none and the page is to supply it. */
  private static Offer.Opening opening(ProblemEntry entry, Arguments arguments) {
    Map<String, List<String>> texts = new HashMap<>(arguments.texts());
    List.of(PORT, TIME, MEMORY).forEach(option -> texts.remove(option.name()));
    Request request = Request.of(new Arguments(texts));
    if (entry.name().equals("java") || entry.options().stream().anyMatch(arguments::has)) {
      request.instances(entry);
    }
    return new Offer.Opening(entry, request.arguments());
  }

  private static Map<String, List<Option<?>>> commands() {
    Map<String, List<Option<?>>> commands = new LinkedHashMap<>();
    for (Command command : Wend.COMMANDS) {
      if (command instanceof ProblemCommand onProblem && !(command instanceof ServeCommand)) {
        List<Option<?>> options =
            new ArrayList<>(onProblem.syntax(Optional.empty()).optionsOutside("Output"));
        // It goes with a chart file; the page draws every panel.
        options.remove(ScaleOptions.PLOT);
        commands.put(command.name(), options);
      }
    }
    return commands;
  }
}
