package dev.wend.cli;

import dev.wend.catalog.entries.PddlEntry;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Option;
import dev.wend.cli.output.Terminal;
import dev.wend.cli.output.ValidationReport;
import dev.wend.pddl.Source;
import dev.wend.pddl.Validation;
import java.nio.file.Path;
import java.util.List;

/** {@code wend validate}: checks a plan against a PDDL domain and problem. */
final class ValidateCommand implements PlainCommand {
  private static final Option<Path> PLAN =
      Option.file("plan", "The plan, one action in brackets on each line").positional();

  @Override
  public String name() {
    return "validate";
  }

  @Override
  public String summary() {
    return "Check a PDDL plan against the rules as written";
  }

  @Override
  public Syntax grammar() {
    return new Syntax("wend validate", summary())
        .section("Files", List.of(PddlEntry.DOMAIN, PddlEntry.PROBLEM, PLAN))
        .section("Output", List.of(Syntax.JSON, Syntax.HELP));
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    Validation validation;
    try {
      validation = PddlEntry.task(arguments).validate(arguments.read(PLAN, Source::read));
    } catch (IllegalArgumentException bad) {
      throw new BadInputException(String.valueOf(bad.getMessage()));
    }
    if (arguments.has(Syntax.JSON)) {
      ValidationReport.writeJson(validation, terminal.out());
    } else {
      terminal.out().line(ValidationReport.text(validation));
    }
    return validation instanceof Validation.Valid ? Exit.SUCCESS : Exit.UNSOLVABLE;
  }
}
