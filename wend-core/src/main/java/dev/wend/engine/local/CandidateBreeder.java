package dev.wend.engine.local;

import dev.wend.Problem;
import dev.wend.local.Breeding;
import dev.wend.local.Candidate;
import dev.wend.watch.Event;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;

/** The genetic method on a landscape: each step makes one child, and stands the walker on it. */
final class CandidateBreeder<S, A> extends Breeder<S, A, Candidate<S, A>> {
  private static final long USUAL_PARTS_BRED = 500_000_000;

  private final LandscapeWalker<S, A> walker;

  private long partsBred;

  CandidateBreeder(LandscapeWalker<S, A> walker, Breeding options) {
    super(walker, options);
    this.walker = walker;
  }

  @Override
  public void beginAttempt(int attempt) {}

  @Override
  boolean hasDoneUsualWork() {
    return partsBred >= USUAL_PARTS_BRED;
  }

  @Override
  public Outcome move() {
    add(walker.release());
    if (isSpent()) {
      return Outcome.STUCK;
    }
    walker.counters.expanded++;
    walker.counters.generate(1);
    partsBred += walker.size();
    walker.standOn(hasParents() ? breed() : walker.landscape.random(walker.random));
    if (walker.isWatched()) {
      walker.task.audience().tell(new Event.Generated<>(walker.asNode(), Fate.NEW));
    }
    return Outcome.STEPPED;
  }

  private Candidate<S, A> breed() {
    Candidate<S, A> mother = select();
    Candidate<S, A> child = recycle();
    if (child == null) {
      child = mother.copy();
    }
    Candidate<S, A> father = select();
    child.cross(mother, father, walker.random);
    long mutation = drawsMutation() ? child.randomMove(walker.random) : Walker.NO_MOVE;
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
  double value(Candidate<S, A> candidate) {
    return candidate.value();
  }

  @Override
  Node<S, A> asNode(Candidate<S, A> candidate) {
    return LandscapeWalker.describe(candidate, Node.NONE, Node.NONE, null, 0);
  }

  @Override
  long bytesPerIndividual() {
    return walker.candidateBytes();
  }
}
