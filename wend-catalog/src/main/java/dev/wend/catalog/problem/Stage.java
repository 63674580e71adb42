package dev.wend.catalog.problem;

import dev.wend.Heuristic;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.catalog.method.MethodEntry;
import dev.wend.catalog.method.Methods;
import dev.wend.catalog.method.SearchOptions;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.form.Overtime;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** One step of an {@link Auto}. All stages of an instance share its states, actions and costs. */
public sealed interface Stage<S, A> {

  /** A search by the catalogue's method of that name, with the instance's default heuristic. */
  static <S, A> Searching<S, A> of(String method) {
    return of(Methods.named(method));
  }

  /** A search by any method, with the instance's default heuristic. */
  static <S, A> Searching<S, A> of(MethodEntry method) {
    return new Searching<>(method, Arguments.NONE, Optional.empty());
  }

  /** A way to a plan, which may fail or be {@linkplain Overtime given up}. It is taken on trust. */
  static <S, A> Constructing<S, A> constructing(String name, Supplier<Optional<Plan<S, A>>> plan) {
    return new Constructing<>(name, stop -> plan.get(), Optional.empty());
  }

  /** A slow way to a plan, which now and then asks its argument whether to give up. */
  static <S, A> Constructing<S, A> constructingUntil(
      String name, Function<BooleanSupplier, Optional<Plan<S, A>>> plan) {
    return new Constructing<>(name, plan, Optional.empty());
  }

  /** A search that is set up only when its turn comes, from the best plan so far. */
  static <S, A> Refining<S, A> refining(
      Function<Optional<Plan<S, A>>, Refinement<S, A, ?, ?>> fromBest) {
    return new Refining<>(fromBest);
  }

  /** This stage, to be skipped unless {@code condition} holds when its turn comes. */
  default Stage<S, A> provided(BooleanSupplier condition) {
    return new Provided<>(this, condition);
  }

  /** See {@link #provided}. */
  record Provided<S, A>(Stage<S, A> stage, BooleanSupplier condition) implements Stage<S, A> {}

  /** See {@link #refining}. */
  record Refining<S, A>(Function<Optional<Plan<S, A>>, Refinement<S, A, ?, ?>> fromBest)
      implements Stage<S, A> {}

  /**
   * A search on another form of the instance, which may have states and actions of its own. Its
   * costs, bounds and proofs must hold for the instance.
   *
   * @param translation turns a solution of {@code problem} into one of the instance
   */
  record Refinement<S, A, T, B>(
      Searching<S, A> search,
      Problem<T, B> problem,
      Function<Plan<T, B>, Plan<S, A>> translation) {}

  /**
   * A plan made without search.
   *
   * @param name reported as the algorithm
   * @param bound what gives the lower bound, if not the instance's heuristic
   */
  record Constructing<S, A>(
      String name,
      Function<BooleanSupplier, Optional<Plan<S, A>>> plan,
      Optional<Heuristic<S>> bound)
      implements Stage<S, A> {

    /** This stage with a quicker bound than the instance's. */
    public Constructing<S, A> boundedBy(Heuristic<S> quick) {
      return new Constructing<>(name, plan, Optional.of(quick));
    }
  }

  /**
   * A search.
   *
   * @param arguments the stage's own options, heuristic and limits, as a user would give them
   * @param problem what to search in place of the instance's problem
   */
  record Searching<S, A>(
      MethodEntry method, Arguments arguments, Optional<Supplier<Problem<S, A>>> problem)
      implements Stage<S, A> {

    /** This stage with an option of its method, or a limit, set. */
    public Searching<S, A> with(Option<?> option, Object value) {
      return new Searching<>(method, arguments.with(option, value.toString()), problem);
    }

    /** This stage with the instance's heuristic of that name. */
    public Searching<S, A> heuristic(String name) {
      return with(SearchOptions.HEURISTIC, name);
    }

    /** This stage, handing over to the next after {@code nodes} expansions. */
    public Searching<S, A> nodeLimit(long nodes) {
      return with(SearchOptions.NODE_LIMIT, nodes);
    }

    /** This stage, handing over to the next after {@code time}. */
    public Searching<S, A> timeLimit(Duration time) {
      return with(SearchOptions.TIME_LIMIT, time.toMillis() + "ms");
    }

    /**
     * This stage on another problem, whose bounds and proofs must hold for the instance too. {@link
     * #heuristic} then only says what to call that problem's heuristic.
     */
    public Searching<S, A> on(Supplier<Problem<S, A>> other) {
      return new Searching<>(method, arguments, Optional.of(other));
    }
  }
}
