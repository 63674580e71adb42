package dev.wend.spark.submit;

import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.cli.ComparisonRuns;
import dev.wend.cli.Experiment;
import dev.wend.cli.Laboratory;
import dev.wend.cli.ScaleRuns;
import dev.wend.cli.output.Output;
import dev.wend.cli.output.Terminal;
import dev.wend.lab.study.Bench;
import dev.wend.lab.study.Contender;
import dev.wend.lab.study.DepthRow;
import dev.wend.lab.study.Growth;
import dev.wend.lab.study.Trial;
import dev.wend.spark.Cluster;
import dev.wend.spark.job.Consignment;
import dev.wend.spark.job.Maker;
import dev.wend.spark.runs.ClusterBench;
import dev.wend.spark.runs.Trials;
import java.io.StringWriter;
import java.io.Writer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;

/** Makes the runs of {@code compare} and {@code scale} on executors, from the same options. */
final class ClusterLaboratory implements Laboratory {
  /** How much of an executor's heap its runs may hold between them. */
  private static final double HEAP_SHARE = 0.6;

  /** A row, with the JSON that its run wrote and whether it drew on the seed. */
  private record Delivery(ComparisonRuns.Row row, String json, boolean usedSeed) {}

  /** An executor's copy of a comparison. */
  private static final class Replica {
    private final StringWriter json = new StringWriter();
    private final Experiment experiment;
    private final ComparisonRuns runs;

    Replica(Consignment consignment, int localCores) {
      this.experiment = experiment(consignment, localCores, json);
      this.runs = new ComparisonRuns(experiment);
    }

    Delivery run(Trials.Pairing pairing) {
      json.getBuffer().setLength(0);
      ComparisonRuns.Row row = runs.run(pairing.instance(), pairing.contender()).orElseThrow();
      experiment.terminal().flush();
      // No table shows a state, and describing them all could take longer than the search.
      Trial<?, ?> trial = Trials.inWords(row.trial(), state -> "");
      return new Delivery(
          new ComparisonRuns.Row(trial, row.isLast()),
          json.toString(),
          experiment.request().seed().ifUsed().isPresent());
    }
  }

  private final Supplier<Cluster> cluster;

  ClusterLaboratory(Supplier<Cluster> cluster) {
    this.cluster = cluster;
  }

  @Override
  public void compare(Experiment experiment, Consumer<ComparisonRuns.Row> out) {
    Consignment consignment = new Consignment(experiment.entry(), experiment.request());
    int[] entrants =
        IntStream.range(0, experiment.instances().size())
            .map(new ComparisonRuns(experiment)::entrants)
            .toArray();
    JavaSparkContext spark = cluster.get().spark();
    int localCores = localCores(spark);
    Terminal terminal = experiment.terminal();
    Trials.run(
        spark,
        entrants,
        () -> new Replica(consignment, localCores),
        Replica::run,
        terminal::isInterrupted,
        (Delivery delivery) -> {
          if (delivery.usedSeed()) {
            experiment.request().seed().use();
          }
          terminal.out().lines(delivery.json().lines().toList());
          out.accept(delivery.row());
        });
  }

  @Override
  public Growth scale(Experiment experiment, ScaleRuns<?, ?> runs, Consumer<DepthRow> out) {
    Consignment consignment = new Consignment(experiment.entry(), experiment.request());
    JavaSparkContext spark = cluster.get().spark();
    int localCores = localCores(spark);
    Maker<Bench> benches =
        () -> ScaleRuns.of(experiment(consignment, localCores, Writer.nullWriter())).bench();
    try (ClusterBench bench =
        new ClusterBench(spark, runs.study(), runs.contenders().size(), benches)) {
      return runs.run(bench, out);
    }
  }

  private static int localCores(JavaSparkContext spark) {
    return spark.isLocal() ? spark.defaultParallelism() : 0;
  }

  /**
   * Runs share their executor, so each gets one thread, and a part of the heap unless it is told.
   */
  private static Experiment experiment(Consignment consignment, int localCores, Writer out) {
    SparkConf conf = SparkEnv.get().conf();
    int cores =
        localCores > 0
            ? localCores
            : conf.getInt("spark.executor.cores", Runtime.getRuntime().availableProcessors());
    long share = (long) (HEAP_SHARE * (double) Runtime.getRuntime().maxMemory() / cores);
    Arguments arguments =
        Arguments.NONE
            .with(SearchOptions.MEMORY_LIMIT, Long.toString(share))
            .with(SearchOptions.THREADS, "1")
            .overriddenBy(consignment.unload());
    Terminal silent =
        new Terminal(new Output(out), new Output(Writer.nullWriter()), false, () -> false);
    return Experiment.of(consignment.entry(), arguments, Contender.DEFAULT_TIME_LIMIT, silent);
  }
}
