package dev.wend.cli;

import dev.wend.catalog.Catalog;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Names;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.cli.output.Output;
import dev.wend.cli.output.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A command that names a problem, on which its options depend. */
abstract class ProblemCommand implements Command {
  /**
   * One use of a command.
   *
   * @param words all that follow the command's name
   */
  record Call(List<String> words, ProblemEntry entry, Arguments arguments, Terminal terminal) {}

  /** Its options, with those of the problem if one is named. */
  abstract Syntax syntax(Optional<ProblemEntry> entry);

  /** Does the work, and returns the exit code. */
  abstract int run(Call call);

  int runWithoutProblem(List<String> words, Terminal terminal) {
    throw new BadInputException("name a problem: " + String.join(", ", Names.of(Catalog.PROBLEMS)));
  }

  @Override
  public final Syntax grammar() {
    Syntax root = syntax(Optional.empty());
    for (ProblemEntry entry : Catalog.PROBLEMS) {
      root.branch(entry.name(), syntax(Optional.of(entry)));
    }
    return root;
  }

  @Override
  public final int run(List<String> words, Terminal terminal) {
    List<String> options = new ArrayList<>(words);
    Optional<ProblemEntry> entry = takeProblem(options);
    if (options.contains("--help") || options.contains("-h")) {
      printHelp(entry, terminal.out());
      return Exit.SUCCESS;
    }
    return entry.isPresent()
        ? run(new Call(words, entry.get(), syntax(entry).parse(options), terminal))
        : runWithoutProblem(options, terminal);
  }

  /** Prepares the outputs, once the input is known to be good. */
  final void begin(Call call) {
    call.terminal()
        .begin(
            name(),
            call.words(),
            call.entry(),
            call.arguments(),
            syntax(Optional.of(call.entry())).options());
  }

  /** Removes the problem's name, which usually comes first, though options may come before it. */
  private static Optional<ProblemEntry> takeProblem(List<String> words) {
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at);
      if (!word.startsWith("-")
          && (at == 0 || Names.find(word, Names.of(Catalog.PROBLEMS)).isPresent())) {
        return Optional.of(Catalog.problem(words.remove(at)));
      }
    }
    return Optional.empty();
  }

  private void printHelp(Optional<ProblemEntry> entry, Output out) {
    syntax(entry).printHelp(out);
    out.line("");
    if (entry.isPresent()) {
      List<HeuristicEntry> heuristics = new ArrayList<>(List.of(HeuristicEntry.ZERO));
      heuristics.addAll(entry.get().heuristics());
      out.line("Heuristics:");
      out.lines(ListCommand.table(heuristics).lines("  "));
    } else {
      out.line("Problems:");
      out.lines(ListCommand.table(Catalog.PROBLEMS).lines("  "));
    }
  }
}
