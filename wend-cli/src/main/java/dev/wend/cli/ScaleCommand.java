package dev.wend.cli;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.problem.Instance;
import dev.wend.cli.output.GrowthText;
import dev.wend.cli.output.RowStreams;
import dev.wend.cli.output.Terminal;
import dev.wend.lab.chart.Chart;
import dev.wend.lab.study.Contender;
import dev.wend.lab.study.DepthRow;
import dev.wend.lab.study.DepthStudy;
import dev.wend.lab.study.Growth;
import dev.wend.lab.study.Measure;
import java.util.List;
import java.util.function.Consumer;

/** {@code wend scale}: effort against the depth of the solution. */
final class ScaleCommand implements Command {
  private static final List<String> DEFAULT_METHODS = List.of("ids", "ucs", "astar");

  @Override
  public String name() {
    return "scale";
  }

  @Override
  public String summary() {
    return "Measure effort against the depth of the solution, as a table and charts";
  }

  @Override
  public int run(List<String> words, Terminal terminal) {
    ProblemWords named = ProblemWords.of(words);
    Syntax syntax =
        Experiment.syntax(this, named.entry(), ScaleOptions.TIME_LIMIT, ScaleOptions.ALL);
    if (named.asksForHelp()) {
      SolveCommand.printHelp(syntax, named.entry(), terminal.out());
      return Exit.SUCCESS;
    }
    Experiment experiment =
        Experiment.of(
            named.required(), syntax.parse(named.rest()), ScaleOptions.TIME_LIMIT, terminal);
    if (experiment.instances().size() > 1) {
      throw new BadInputException(
          "scale draws its own starts in the space of one instance, but there are "
              + experiment.instances().size()
              + ". Choose one with --instances");
    }
    experiment.checkLineup(DEFAULT_METHODS);
    study(experiment, experiment.instances().get(0));
    return Exit.SUCCESS;
  }

  private static <S, A> void study(Experiment experiment, Instance<S, A> instance) {
    Arguments arguments = experiment.arguments();
    Terminal terminal = experiment.terminal();
    List<Measure> panels = ScaleOptions.panels(arguments);
    long seed = experiment.request().seed().use();
    DepthStudy study =
        new DepthStudy(
            ScaleOptions.depths(arguments),
            arguments.get(ScaleOptions.PER_DEPTH),
            seed,
            terminal::isInterrupted);
    // The stages of the instance's own auto are made for its start, so each start is a new
    // instance.
    List<Contender<S, A>> contenders =
        experiment.contenders(
            instance,
            DEFAULT_METHODS,
            (restarted, entry) -> {
              String heuristic = entry.label().heuristic().orElse(instance.heuristic());
              return experiment.solve(Instance.of(restarted, heuristic), entry.request()).result();
            });
    try (Outputs<DepthRow> outputs = new Outputs<>(arguments, terminal, DepthRow.COLUMNS)) {
      boolean json = outputs.format() == Outputs.Format.JSON;
      GrowthText text =
          new GrowthText(outputs.remarks(), contenders.stream().map(Contender::label).toList());
      Consumer<DepthRow> rows = outputs;
      if (json) {
        rows = rows.andThen(row -> RowStreams.json(terminal.out(), DepthRow.COLUMNS, row, seed));
      } else if (outputs.format() == Outputs.Format.TABLE) {
        text.begin(
            "Means over up to "
                + study.perDepth()
                + " instances at each depth. "
                + experiment.timeLimit());
        rows = rows.andThen(text::row);
      }
      Growth growth = study.run(instance.problem(), contenders, rows);
      List<Growth.Prediction> predictions =
          growth.predict(arguments.find(ScaleOptions.PREDICT).orElse(beyond(growth)));
      if (json) {
        predictions.forEach(
            each -> RowStreams.json(terminal.out(), Growth.Prediction.COLUMNS, each, seed));
      } else {
        if (outputs.format() == Outputs.Format.TABLE) {
          text.summary(growth);
        }
        text.predictions(predictions, growth);
        outputs.remarks().lines(experiment.closing());
      }
      outputs.draw(
          "Effort against depth on " + experiment.entry().name(),
          title -> Chart.of(title, growth, panels));
    }
  }

  private static int beyond(Growth growth) {
    int deepest =
        growth.rows().stream()
            .filter(row -> !row.means().isEmpty())
            .mapToInt(DepthRow::depth)
            .max()
            .orElse(0);
    return deepest + Math.max(2, deepest / 4);
  }
}
