package dev.wend.cli;

import dev.wend.catalog.Catalog;
import dev.wend.catalog.method.Methods;
import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Names;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Type;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.cli.output.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code wend completion}: picocli's script for a shell, from the commands and the catalogue. */
final class CompletionCommand implements PlainCommand {
  private enum Shell {
    BASH,
    ZSH
  }

  @Override
  public String name() {
    return "completion";
  }

  @Override
  public String summary() {
    return "Print a script for Tab completion, as in: source <(wend completion bash)";
  }

  @Override
  public Syntax grammar() {
    return new Syntax("wend completion", summary())
        .section("Options", List.of(shell(), Syntax.HELP));
  }

  private static Option<Shell> shell() {
    return Option.choice("shell", Shell.values(), "bash or zsh").positional();
  }

  @Override
  public int run(Arguments arguments, Terminal terminal) {
    if (!arguments.has(shell())) {
      throw new BadInputException("name a shell: bash or zsh");
    }
    Syntax all =
        new Syntax("wend", "")
            .section("Options", List.of(Syntax.HELP, Option.flag("version", "").withLetter('V')));
    Wend.COMMANDS.forEach(command -> all.branch(command.name(), command.grammar()));
    // One script serves both: under zsh it loads that shell's imitation of bash.
    terminal.out().line(AutoComplete.bash("wend", new CommandLine(spec("wend", all))));
    return Exit.SUCCESS;
  }

  private static CommandSpec spec(String word, Syntax syntax) {
    CommandSpec spec = CommandSpec.create();
    for (Option<?> option : syntax.options()) {
      // The script names its variables after the labels, so those must differ.
      String label = option.name().replace('-', '_');
      List<String> values = values(option, word);
      Iterable<String> candidates = values.isEmpty() ? null : values;
      spec.add(
          option.use() == Option.Use.POSITIONAL
              ? PositionalParamSpec.builder()
                  .index(Integer.toString(spec.positionalParameters().size()))
                  .paramLabel(label)
                  .type(typeOf(option))
                  .completionCandidates(candidates)
                  .build()
              : Syntax.builderOf(option)
                  .paramLabel(label)
                  .type(typeOf(option))
                  .completionCandidates(candidates)
                  .build());
    }
    syntax.branches().forEach((next, branch) -> spec.addSubcommand(next, spec(next, branch)));
    return spec;
  }

  private static Class<?> typeOf(Option<?> option) {
    if (option.type() instanceof Type.File || option.type() instanceof Type.Destination) {
      return Path.class;
    }
    return option.type() instanceof Type.Flag ? boolean.class : String.class;
  }

  /** The values of an option that follows {@code word}, which may name a problem. */
  private static List<String> values(Option<?> option, String word) {
    if (option.name().equals(SearchOptions.ALGORITHM.name())) {
      return Stream.concat(Stream.of(SearchOptions.AUTO), Names.of(Methods.ALL).stream()).toList();
    }
    if (option.name().equals(SearchOptions.HEURISTIC.name())) {
      Stream<HeuristicEntry> own =
          Catalog.PROBLEMS.stream()
              .filter(problem -> problem.name().equals(word))
              .flatMap(problem -> problem.heuristics().stream());
      return Stream.concat(Stream.of(HeuristicEntry.ZERO), own).map(HeuristicEntry::name).toList();
    }
    return option.type() instanceof Type.Choice<?> choice ? choice.names() : List.of();
  }
}
