package dev.wend.engine.local;

import dev.wend.Breeding;
import dev.wend.Problem;
import dev.wend.form.Candidate;
import dev.wend.watch.Event;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;
import java.util.stream.Stream;

/** The genetic method on a landscape: each step makes one child, and stands the walker on it. */
final class CandidateBreeder<S, A> implements Rule<S, A> {
  private static final long USUAL_PARTS_BRED = 500_000_000;

  private final LandscapeWalker<S, A> walker;
  private final Population<Candidate<S, A>> population;
  private long partsBred;

  CandidateBreeder(LandscapeWalker<S, A> walker, Breeding options) {
    this.walker = walker;
    this.population = new Population<>(walker, options, Candidate::value);
  }

  @Override
  public void beginAttempt(int attempt) {}

  @Override
  public boolean isSpent() {
    return population.isSpent(partsBred >= USUAL_PARTS_BRED);
  }

  @Override
  public Outcome move() {
    population.add(walker.release());
    if (isSpent()) {
      return Outcome.STUCK;
    }
    walker.counters.expanded++;
    walker.counters.generate(1);
    partsBred += walker.size();
    walker.standOn(population.hasParents() ? breed() : walker.landscape.random(walker.random));
    if (walker.isWatched()) {
      walker.task.audience().tell(new Event.Generated<>(walker.asNode(), Fate.NEW));
    }
    return Outcome.STEPPED;
  }

  private Candidate<S, A> breed() {
    Candidate<S, A> mother = population.select();
    Candidate<S, A> child = population.recycle();
    if (child == null) {
      child = mother.copy();
    }
    Candidate<S, A> father = population.select();
    child.cross(mother, father, walker.random);
    long mutation = population.drawsMutation() ? child.randomMove(walker.random) : Walker.NO_MOVE;
    if (walker.isWatched()) {
      Problem<S, A> problem = walker.task.problem();
      walker.note(
          "a child of [%s] and [%s]%s"
              .formatted(
                  problem.describe(mother.state()),
                  problem.describe(father.state()),
                  mutation == Walker.NO_MOVE ? "" : ", mutated: " + child.action(mutation)));
    }
    if (mutation != Walker.NO_MOVE) {
      child.apply(mutation);
    }
    return child;
  }

  @Override
  public long held() {
    return population.held();
  }

  @Override
  public long waiting() {
    return 1L + population.parents().size();
  }

  @Override
  public Stream<Node<S, A>> queued() {
    return population.parents().stream()
        .map(parent -> LandscapeWalker.describe(parent, Node.NONE, Node.NONE, null, 0));
  }

  @Override
  public long bytes() {
    return held() * walker.candidateBytes();
  }

  @Override
  public void forget() {
    population.clear();
  }
}
