package dev.wend.engine.local;

import dev.wend.Duplicates;
import dev.wend.UnsupportedSearchException;
import dev.wend.engine.Loop;
import dev.wend.engine.Method;
import dev.wend.engine.Task;
import dev.wend.engine.path.NodeMaker;
import dev.wend.engine.path.PlainNodeMaker;
import dev.wend.local.Annealing;
import dev.wend.local.Breeding;
import dev.wend.local.Climbing;
import dev.wend.local.Landscape;
import dev.wend.local.Repairable;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;

/** The local methods: each pairs a walker with a rule. */
public sealed interface LocalMethod extends Method {

  @Override
  default boolean isInformed() {
    return true;
  }

  private static <S, A> Walker<S, A> walker(Task<S, A> task, Duplicates usual) {
    return walker(task, usual, NodeMaker::fastest);
  }

  private static <S, A> Walker<S, A> walker(
      Task<S, A> task, Duplicates usual, Function<Task<S, A>, NodeMaker<S, A>> nodes) {
    task.settings().refuseMaxSuccessors();
    Duplicates chosen = task.settings().duplicates();
    Optional<Landscape<S, A>> landscape = task.problem().landscape();
    if (landscape.isPresent()) {
      if (chosen != null && chosen != Duplicates.NONE) {
        throw new UnsupportedSearchException(
            "local search changes this problem's configurations in place, and keeps no path in"
                + " which to look for duplicates: leave that setting out");
      }
      return new LandscapeWalker<>(task, landscape.get());
    }
    if (chosen == Duplicates.ALL) {
      throw new UnsupportedSearchException(
          "a local method does not remember every state: choose none, parent or path for"
              + " duplicates, or let a hill climber backtrack");
    }
    return new PathWalker<>(task, nodes.apply(task), chosen == null ? usual : chosen);
  }

  /** Moves to the first better successor, or to the best if {@code steepest}. */
  record Climb(boolean steepest, Climbing options) implements LocalMethod {
    @Override
    public <S, A> Loop<S, A> prepare(Task<S, A> task) {

      return ParallelRestarts.of(task, options.restarts() > 0, this::loop);
    }

    private <S, A> LocalLoop<S, A> loop(Task<S, A> task) {
      boolean plain = options.equals(Climbing.PLAIN);
      // A plain climb keeps every step, so making its plan would cost what packing had saved.
      Walker<S, A> walker =
          walker(task, Duplicates.PATH, plain ? PlainNodeMaker::new : NodeMaker::fastest);
      if (plain && walker.isOnPath() && task.heuristic().isZero()) {
        throw new UnsupportedSearchException(
            "hill climbing needs a heuristic to climb on, and this one is 0 everywhere: give another"
                + " (see Problem.heuristic), or a remedy such as sideways moves");
      }
      return new LocalLoop<>(
          walker, new Climber<>(walker, steepest, options, Climber.JUMPS), options.restarts());
    }
  }

  /** Takes a worse move with a chance that falls as the run cools. */
  record Anneal(Annealing options) implements LocalMethod {
    @Override
    public <S, A> Loop<S, A> prepare(Task<S, A> task) {

      return ParallelRestarts.of(task, Thermostat.restarts(options) > 0, this::loop);
    }

    private <S, A> LocalLoop<S, A> loop(Task<S, A> task) {
      Walker<S, A> walker = walker(task, Duplicates.NONE);
      Thermostat thermostat = new Thermostat(walker, options);
      return new LocalLoop<>(
          walker, new Wanderer<>(walker, thermostat::schedule), Thermostat.restarts(options));
    }
  }

  /**
   * Climbs, and then kicks and climbs again, by repairs if the candidates allow or else by jumps.
   */
  record Iterate(OptionalLong kicks) implements LocalMethod {
    private static final long KICKS_PER_PART = 10;
    private static final int JUMP = 5;

    @Override
    public <S, A> Loop<S, A> prepare(Task<S, A> task) {
      Walker<S, A> walker = walker(task, Duplicates.PATH);
      Rule<S, A> jumper =
          new Climber<>(walker, false, Climbing.PLAIN.withJump(JUMP), kicks.orElse(Climber.JUMPS));
      Supplier<Rule<S, A>> best =
          () ->
              walker instanceof LandscapeWalker<S, A> onLandscape
                      && onLandscape.candidate() instanceof Repairable
                  ? new Kicker<>(onLandscape, kicks.orElse(KICKS_PER_PART * walker.size()))
                  : jumper;
      return new LocalLoop<>(walker, jumper, best, 0);
    }
  }

  /** Takes every move: annealing that never cools. */
  record Walk(long steps, int restarts) implements LocalMethod {
    @Override
    public boolean isInformed() {
      return false;
    }

    @Override
    public <S, A> Loop<S, A> prepare(Task<S, A> task) {

      return ParallelRestarts.of(task, restarts > 0, this::loop);
    }

    private <S, A> LocalLoop<S, A> loop(Task<S, A> task) {
      Walker<S, A> walker = walker(task, Duplicates.NONE);
      Wanderer.Schedule hot = new Wanderer.Schedule(Double.POSITIVE_INFINITY, 1, steps);
      return new LocalLoop<>(walker, new Wanderer<>(walker, attempt -> hot), restarts);
    }
  }

  /** Breeds a population, and walks to each child. */
  record Breed(Breeding options) implements LocalMethod {
    @Override
    public <S, A> Loop<S, A> prepare(Task<S, A> task) {
      Walker<S, A> walker = walker(task, Duplicates.PATH);
      Rule<S, A> breeder =
          walker instanceof LandscapeWalker<S, A> onLandscape
              ? new CandidateBreeder<>(onLandscape, options)
              : new GenomeBreeder<>((PathWalker<S, A>) walker, options);
      return new LocalLoop<>(walker, breeder, 0);
    }
  }
}
