package dev.wend.cli;

import dev.wend.catalog.option.Arguments;
import dev.wend.cli.output.Terminal;
import java.util.List;

/** A command that names no problem, so that one syntax serves it. */
interface PlainCommand extends Command {
  /** Does the work, and returns the exit code. */
  int run(Arguments arguments, Terminal terminal);

  @Override
  default int run(List<String> words, Terminal terminal) {
    Syntax syntax = grammar();
    Arguments arguments = syntax.parse(words);
    if (arguments.has(Syntax.HELP)) {
      syntax.printHelp(terminal.out());
      return Exit.SUCCESS;
    }
    return run(arguments, terminal);
  }
}
