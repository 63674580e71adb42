package dev.wend.spark.runs;

import dev.wend.lab.study.Bench;
import dev.wend.lab.study.DepthRow;
import dev.wend.lab.study.DepthStudy;
import dev.wend.lab.study.Theory;
import dev.wend.spark.job.Job;
import dev.wend.spark.job.Maker;
import dev.wend.spark.job.Stock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Makes the runs of a study by depth on the executors, which each draw the same starts from its
 * seed. Runs begin ahead of the study, and those of a contender that retires are cancelled.
 */
public final class ClusterBench implements Bench, AutoCloseable {
  private static final int AHEAD_PER_CORE = 4;

  private record Place(int depth, int contender) {}

  private final JavaSparkContext spark;
  private final Stock<Bench> benches;
  private final BooleanSupplier stop;
  private final Deque<Place> notBegun = new ArrayDeque<>();
  private final Map<Place, Job<Bench.Cell>> running = new HashMap<>();
  private final Map<Place, Bench.Cell> ended = new HashMap<>();

  /** A bench for {@code study}, whose runs are made by the executors' own {@code benches}. */
  public ClusterBench(
      JavaSparkContext spark, DepthStudy study, int contenders, Maker<Bench> benches) {
    this.spark = spark;
    this.benches = new Stock<>(spark, benches);
    this.stop = study.stop();
    for (int depth : study.depths()) {
      IntStream.range(0, contenders)
          .forEach(contender -> notBegun.add(new Place(depth, contender)));
    }
  }

  @Override
  public Bench.Cell measure(int depth, int contender) {
    cancel(place -> place.depth() < depth);
    Bench.Cell cell = ended.computeIfAbsent(new Place(depth, contender), this::await);
    if (cell.retirement().isPresent()) {
      cancel(place -> place.contender() == contender);
    }
    return cell;
  }

  private Bench.Cell await(Place wanted) {
    while (!notBegun.isEmpty()
        && (!running.containsKey(wanted)
            || running.size() < AHEAD_PER_CORE * spark.defaultParallelism())) {
      Place next = notBegun.remove();
      running.put(
          next,
          Job.of(
              spark,
              benches,
              List.of(next),
              (bench, at) -> bench.measure(at.depth(), at.contender())));
    }
    try (Job<Bench.Cell> job = Objects.requireNonNull(running.remove(wanted))) {
      // The study adds no such row once it has been stopped.
      DepthRow nothing =
          new DepthRow(
              wanted.depth(),
              Optional.empty(),
              DepthRow.Status.NOT_RUN,
              0,
              0,
              Map.of(),
              new Theory(0),
              Optional.empty());
      return job.take(0, stop).orElse(new Bench.Cell(nothing, Optional.empty()));
    }
  }

  private void cancel(Predicate<Place> unwanted) {
    notBegun.removeIf(unwanted);
    for (Place place : List.copyOf(running.keySet())) {
      if (unwanted.test(place)) {
        Objects.requireNonNull(running.remove(place)).close();
      }
    }
  }

  @Override
  public void close() {
    cancel(place -> true);
    benches.close();
  }
}
