package dev.wend.engine.local;

import dev.wend.local.Breeding;
import dev.wend.watch.Node;
import java.util.Arrays;

/**
 * The genetic method on paths. A genome is a sequence of numbers, each of which picks one of the
 * moves that are allowed by then; each step follows one. A genome is worth the least estimate along
 * its path, and loses the genes after that point. A child ends in new random genes, so genomes grow
 * as far as they make progress.
 */
final class GenomeBreeder<S, A> extends Breeder<S, A, GenomeBreeder.Genome<S, A>> {
  private static final long USUAL_MOVES = 10_000_000;
  private static final int NEW_GENES = 24;
  private static final int LONGEST_GENOME = 100_000;

  /** The genes, and the state that they lead to, with its estimate. */
  static final class Genome<S, A> {
    final int[] genes;
    final Spot<S, A> start;
    final Spot<S, A> end;
    final double value;

    Genome(int[] genes, Spot<S, A> start, Spot<S, A> end, double value) {
      this.genes = genes;
      this.start = start;
      this.end = end;
      this.value = value;
    }
  }

  private final PathWalker<S, A> walker;

  private int[] genes = new int[0];
  private int founders;
  private int followed;

  @SuppressWarnings("NullAway.Init") // Set with the first genome, as is the next.
  private Spot<S, A> start;

  @SuppressWarnings("NullAway.Init")
  private Spot<S, A> bestSpot;

  private int bestLength;
  private double bestValue;

  GenomeBreeder(PathWalker<S, A> walker, Breeding options) {
    super(walker, options);
    this.walker = walker;
  }

  @Override
  public void beginAttempt(int attempt) {
    follow(withNewGenes(new int[0]));
  }

  @Override
  boolean hasDoneUsualWork() {
    return walker.counters.generated >= USUAL_MOVES;
  }

  @Override
  public Outcome move() {
    if (walker.value() <= bestValue) {
      bestValue = walker.value();
      bestLength = followed;
      bestSpot = walker.mark();
    }
    if (followed < genes.length) {
      walker.expand();
      if (walker.tryChoice(genes[followed++])) {
        walker.go(walker.tried);
        return Outcome.STEPPED;
      }
    }
    if (walker.isWatched()) {
      walker.note("this genome is worth " + Walker.brief(bestValue) + ", at move " + bestLength);
    }
    add(new Genome<>(Arrays.copyOf(genes, bestLength), start, bestSpot, bestValue));
    if (isSpent()) {
      return Outcome.STUCK;
    }
    if (hasParents()) {
      Genome<S, A> mother = select();
      mother.start.visit();
      follow(withNewGenes(breed(mother.genes, select().genes)));
    } else {
      walker.goToStart(++founders);
      follow(withNewGenes(new int[0]));
    }
    return Outcome.STEPPED;
  }

  private void follow(int[] genome) {
    genes = genome;
    followed = 0;
    start = walker.mark();
    bestSpot = start;
    bestValue = Double.POSITIVE_INFINITY;
  }

  /** The mother's genes up to a cut and the father's after it, with one changed by a mutation. */
  private int[] breed(int[] mother, int[] father) {
    int cut = lateIndex(mother.length + 1);
    int[] child = Arrays.copyOf(mother, Math.max(cut, father.length));
    if (cut < father.length) {
      System.arraycopy(father, cut, child, cut, father.length - cut);
    }
    if (drawsMutation() && child.length > 0) {
      child[lateIndex(child.length)] = randomGene();
    }
    return child;
  }

  /** A change spoils every later gene, so a distance from the end of 1, 10 or 100 is as likely. */
  private int lateIndex(int length) {
    int fromEnd = (int) Math.pow(length + 1.0, walker.random.nextDouble());
    return Math.max(0, length - fromEnd);
  }

  private int[] withNewGenes(int[] inherited) {
    // A long tail now and then carries a genome across a wide plateau.
    int tail = NEW_GENES << Math.min(5, Integer.numberOfTrailingZeros(walker.random.nextInt()) / 2);
    int[] genome = Arrays.copyOf(inherited, Math.min(inherited.length + tail, LONGEST_GENOME));
    for (int i = inherited.length; i < genome.length; i++) {
      genome[i] = randomGene();
    }
    return genome;
  }

  private int randomGene() {
    return walker.random.nextInt(Integer.MAX_VALUE);
  }

  @Override
  double value(Genome<S, A> genome) {
    return genome.value;
  }

  @Override
  Node<S, A> asNode(Genome<S, A> genome) {
    return genome.end.asNode();
  }

  @Override
  long bytesPerIndividual() {
    return genes.length * walker.keyBytes();
  }
}
