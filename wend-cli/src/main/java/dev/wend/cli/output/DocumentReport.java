package dev.wend.cli.output;

import dev.wend.Plan;
import dev.wend.Reason;
import dev.wend.Result;
import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.solve.Answer;
import dev.wend.catalog.solve.Enumeration;
import dev.wend.catalog.solve.Monitor;
import dev.wend.catalog.solve.Progress;
import dev.wend.catalog.solve.Request;
import dev.wend.catalog.solve.Solver;
import dev.wend.lab.trace.JsonTrace;
import dev.wend.watch.Event;
import dev.wend.watch.Listener;
import dev.wend.web.report.Document;
import dev.wend.web.report.Exhibit;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds each search to a {@link Document}, and passes everything on to another report. */
public final class DocumentReport implements Report {
  private static final int MOST_SOLUTIONS = 100;
  private static final Duration LEAST_RECORDING = Duration.ofMillis(500);

  private final Report next;
  private final Document document;
  private final Request request;
  private final boolean watches;
  private @Nullable Exhibit<?, ?> exhibit;
  private int solutions;

  /** A report on so many instances. Only a lone one is watched. */
  public DocumentReport(Report next, Document document, Request request, int instances) {
    this.next = next;
    this.document = document;
    this.request = request;
    this.watches = instances == 1;
  }

  @Override
  public void begin(Instance<?, ?> instance) {
    next.begin(instance);
    exhibit = document.exhibit(instance);
    solutions = 0;
  }

  /**
   * Solves the instance with its steps recorded. Watching reduces {@code auto} to one plain search,
   * so if that proves nothing or outgrows the trace, all of {@code auto} gives the answer.
   */
  @Override
  public <S, A> Answer<S, A> solve(
      Instance<S, A> instance, Request asked, Monitor monitor, @Nullable Listener<S, A> other) {
    if (!watches) {
      return Solver.solve(instance, asked, relay(monitor, () -> false), other);
    }
    JsonTrace<S, A> trace = exhibitOf(instance).trace(asked.arguments().get(Reporting.EVENT_LIMIT));
    boolean isAuto =
        other == null && asked.method().isEmpty() && instance.auto().stages().size() > 1;
    Duration limit = SearchOptions.limits(asked.arguments()).time();
    // A slow reader holds the search up, and must not cost it its answer.
    trace.within(Duration.ofNanos(Math.max(limit.toNanos() / 2, LEAST_RECORDING.toNanos())));
    long began = System.nanoTime();
    BooleanSupplier hasSeenEnough =
        () -> isAuto && (trace.isSatisfied() || System.nanoTime() - began > limit.toNanos() / 2);
    Answer<S, A> watched =
        Solver.solve(
            instance,
            asked,
            relay(monitor, hasSeenEnough),
            other == null ? trace : both(trace, other));
    trace.finish(watched.result(), watched.approach().algorithm());
    if (!isAuto || monitor.isCancelled() || !leavesMoreToDo(watched.result())) {
      return watched;
    }
    document.remarks(
        List.of(
            "The steps are those of "
                + watched.approach()
                + " alone. The answer comes from a second search, by all of auto."));
    return Solver.solve(
        instance,
        after(watched.result().statistics().elapsed(), asked),
        relay(monitor, () -> false),
        null);
  }

  /**
   * The request with what is left of its time: half at least, so that the answer is not starved.
   */
  private static Request after(Duration spent, Request asked) {
    Arguments arguments = asked.arguments();
    if (!arguments.has(SearchOptions.TIME_LIMIT)) {
      return asked;
    }
    long limit = arguments.get(SearchOptions.TIME_LIMIT).toMillis();
    long left = Math.max(limit - spent.toMillis(), limit / 2);
    return new Request(
        asked.method(), arguments.with(SearchOptions.TIME_LIMIT, left + "ms"), asked.seed());
  }

  private static boolean leavesMoreToDo(Result<?, ?> result) {
    if (result instanceof Result.Undecided<?, ?> undecided) {
      return Set.of(Reason.CANCELLED, Reason.STUCK, Reason.TIME_LIMIT, Reason.MEMORY_LIMIT)
          .contains(undecided.reason());
    }
    return result.solution().isPresent() && !result.isOptimal();
  }

  private static <S, A> Listener<S, A> both(Listener<S, A> first, Listener<S, A> second) {
    return new Listener<>() {
      @Override
      public void on(Event<S, A> event) {
        first.on(event);
        second.on(event);
      }

      @Override
      public boolean isSatisfied() {
        return first.isSatisfied() && second.isSatisfied();
      }
    };
  }

  private Monitor relay(Monitor monitor, BooleanSupplier hasSeenEnough) {
    return new Monitor() {
      private long nextNanos = System.nanoTime();

      @Override
      public boolean isCancelled() {
        return monitor.isCancelled() || hasSeenEnough.getAsBoolean();
      }

      @Override
      public void onProgress(Progress progress) {
        monitor.onProgress(progress);
        if (System.nanoTime() - nextNanos >= 0) {
          nextNanos = System.nanoTime() + SLICE.toNanos();
          document.progress(progress);
        }
      }

      @Override
      public void onImprovement(Progress progress) {
        monitor.onImprovement(progress);
      }
    };
  }

  @Override
  public void improvement(Progress progress) {
    next.improvement(progress);
  }

  @Override
  public <S, A> void answer(Instance<S, A> instance, Answer<S, A> answer) {
    next.answer(instance, answer);
    answer.result().solution().ifPresent(plan -> exhibitOf(instance).plan("Solution", plan));
    if (answer.result() instanceof Result.Undecided<S, A> undecided
        && undecided.closest().length() > 0) {
      exhibitOf(instance).plan("Most promising path", undecided.closest());
    }
    StringWriter json = new StringWriter();
    new JsonReport(new Output(json), request).answer(instance.withoutPath(), answer);
    conclude(
        json, Verdicts.of(instance.problem(), answer, request), Verdicts.method(answer, request));
  }

  @Override
  public <S, A> void solution(Instance<S, A> instance, Plan<S, A> plan) {
    next.solution(instance, plan);
    if (++solutions <= MOST_SOLUTIONS) {
      exhibitOf(instance).plan("Solution " + solutions, plan);
    } else if (solutions == MOST_SOLUTIONS + 1) {
      document.remarks(List.of("Only the first " + MOST_SOLUTIONS + " solutions are shown."));
    }
  }

  @Override
  public <S, A> void count(Instance<S, A> instance, Enumeration.Count<S, A> count) {
    next.count(instance, count);
    StringWriter json = new StringWriter();
    new JsonReport(new Output(json), request).count(instance.withoutPath(), count);
    conclude(json, List.of(Verdicts.of(count, request)), Verdicts.method(count));
  }

  private void conclude(StringWriter json, List<String> verdict, String method) {
    document.result(
        json.toString(),
        Stream.of(verdict, List.of(method), Verdicts.seed(request)).flatMap(List::stream).toList());
  }

  @Override
  public void end() {
    next.end();
  }

  @SuppressWarnings({"unchecked", "UnusedVariable"}) // It was made when this instance began.
  private <S, A> Exhibit<S, A> exhibitOf(Instance<S, A> instance) {
    return (Exhibit<S, A>) Objects.requireNonNull(exhibit);
  }
}
