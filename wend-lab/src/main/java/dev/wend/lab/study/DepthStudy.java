package dev.wend.lab.study;

import dev.wend.Problem;
import dev.wend.Reason;
import dev.wend.Result;
import dev.wend.lab.sample.Restarted;
import dev.wend.lab.sample.Sampler;
import dev.wend.lab.study.DepthRow.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Measures effort against the depth of the solution. Every contender solves the same instances,
 * which a {@link Sampler} draws. One that meets a limit or fails is not run deeper.
 *
 * <pre>{@code
 * Growth growth = DepthStudy.at(List.of(4, 8, 12)).seed(7).run(puzzle, contenders);
 * }</pre>
 *
 * @param depths in rising order, without repeats
 * @param perDepth how many instances to draw at each depth
 * @param stop ends the study, with the rows so far, once it is true
 */
public record DepthStudy(List<Integer> depths, int perDepth, long seed, BooleanSupplier stop) {
  /** How many instances are drawn at each depth unless told. */
  public static final int DEFAULT_PER_DEPTH = 20;

  /** Sorts the depths, and checks that there is something to measure. */
  public DepthStudy {
    depths = List.copyOf(new TreeSet<>(depths));
    if (depths.isEmpty() || depths.get(0) < 0) {
      throw new IllegalArgumentException("Give one depth or more, none negative, not " + depths);
    }
    if (perDepth < 1) {
      throw new IllegalArgumentException("Each depth needs one instance or more, not " + perDepth);
    }
  }

  /** A study of these depths, with seed 0. */
  public static DepthStudy at(List<Integer> depths) {
    return new DepthStudy(depths, DEFAULT_PER_DEPTH, 0, () -> false);
  }

  /** This study with {@code count} instances at each depth. */
  public DepthStudy perDepth(int count) {
    return new DepthStudy(depths, count, seed, stop);
  }

  /** This study on other instances. */
  public DepthStudy seed(long other) {
    return new DepthStudy(depths, perDepth, other, stop);
  }

  /** Runs the study on other starts of {@code problem}. */
  public <S, A> Growth run(Problem<S, A> problem, List<Contender<S, A>> contenders) {
    return run(problem, contenders, row -> {});
  }

  /** Runs the study, and hands each row to {@code out} as it ends. */
  public <S, A> Growth run(
      Problem<S, A> problem, List<Contender<S, A>> contenders, Consumer<? super DepthRow> out) {
    return new Session<>(this, problem, out).run(contenders);
  }

  private static final class Session<S, A> {
    private final DepthStudy study;
    private final Problem<S, A> problem;
    private final Consumer<? super DepthRow> out;
    private final BooleanSupplier stop;
    private final Sampler<S, A> sampler;
    private final Theory theory;
    private final Stopwatch stopwatch;
    private final List<DepthRow> rows = new ArrayList<>();
    private final Map<Contender<S, A>, String> retired = new HashMap<>();

    Session(DepthStudy study, Problem<S, A> problem, Consumer<? super DepthRow> out) {
      this.study = study;
      this.problem = problem;
      this.out = out;
      this.stop = Stops.orInterruption(study.stop);
      this.sampler = new Sampler<>(problem, Collections.max(study.depths), study.seed, stop);
      this.theory = Theory.of(problem);
      this.stopwatch = new Stopwatch(stop);
    }

    Growth run(List<Contender<S, A>> contenders) {
      for (int depth : study.depths) {
        if (stop.getAsBoolean()) {
          break;
        }
        boolean wanted = !contenders.stream().allMatch(retired::containsKey);
        List<S> starts = wanted ? sampler.starts(depth, study.perDepth) : List.of();
        if (sampler.hasNoneAt(depth) || (wanted && starts.isEmpty())) {
          Status status = sampler.hasNoneAt(depth) ? Status.NO_INSTANCE : Status.NONE_FOUND;
          add(unmeasured(depth, null, status, 0, 0, sampler.whyNoneAt(depth)));
          continue;
        }
        for (int next = 0; next < contenders.size() && !stop.getAsBoolean(); next++) {
          add(row(depth, contenders.get(next), starts));
        }
      }
      return new Growth(rows, theory, sampler.deepest());
    }

    /** A row that was cut short by the stop would be untrue, so none is added after it. */
    private void add(DepthRow row) {
      boolean whole = row.status() == Status.MEASURED && row.solved() == row.instances();
      if (whole || !stop.getAsBoolean()) {
        rows.add(row);
        out.accept(row);
      }
    }

    private DepthRow row(int depth, Contender<S, A> contender, List<S> starts) {
      Label label = contender.label();
      String why = retired.get(contender);
      if (why != null) {
        return unmeasured(depth, label, Status.NOT_RUN, starts.size(), 0, "not run: " + why);
      }
      return Failure.guarding(
          () -> measure(depth, contender, starts),
          failure -> {
            retired.put(contender, failure.outcome() + " at depth " + depth);
            return unmeasured(depth, label, Status.FAILED, starts.size(), 0, failure.message());
          });
    }

    private DepthRow measure(int depth, Contender<S, A> contender, List<S> starts) {
      Problem<S, A> guided = contender.guide().apply(problem);
      Stopwatch.Reading<S, A> reading =
          stopwatch.time(
              contender, starts.stream().map(at -> Restarted.solvable(guided, at)).toList());
      List<Result<S, A>> results = reading.results();
      List<Result<S, A>> solved = results.stream().filter(r -> r.solution().isPresent()).toList();
      Optional<Reason> limit = Stops.imposedOn(results.get(results.size() - 1));
      if (limit.isPresent()) {
        retired.put(contender, Stops.name(limit.get()) + " at depth " + depth);
        String note =
            Stops.name(limit.get()) + " on instance " + results.size() + "; not run deeper";
        return unmeasured(
            depth, contender.label(), Status.LIMITED, starts.size(), solved.size(), note);
      }
      Map<Measure, Double> means = new EnumMap<>(Measure.class);
      for (Measure measure : Measure.values()) {
        solved.stream()
            .flatMapToDouble(
                result -> measure.of(result.orElseThrow(), result.statistics()).stream())
            .average()
            .ifPresent(mean -> means.put(measure, mean));
      }
      // The first pass was cold, so its times only say what share the solved instances took.
      double cold = results.stream().mapToDouble(r -> Measure.seconds(r.statistics())).sum();
      means.computeIfPresent(
          Measure.TIME,
          (time, mean) -> cold == 0 ? 0 : mean / cold * reading.time().toNanos() / 1e9);
      return new DepthRow(
          depth,
          Optional.of(contender.label()),
          Status.MEASURED,
          starts.size(),
          solved.size(),
          means,
          theory.fullTree(depth),
          Optional.empty());
    }

    private DepthRow unmeasured(
        int depth, @Nullable Label label, Status status, int instances, int solved, String note) {
      return new DepthRow(
          depth,
          Optional.ofNullable(label),
          status,
          instances,
          solved,
          Map.of(),
          theory.fullTree(depth),
          Optional.of(note));
    }
  }
}
