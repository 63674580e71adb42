package dev.wend.engine.disk;

import dev.wend.Heuristic;
import dev.wend.ProblemException;
import dev.wend.Reversal;
import dev.wend.engine.layer.Expander;
import dev.wend.engine.layer.KeyBlock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Finds the path to a stored state, with no parent stored. A state's parent is in an earlier layer,
 * so one pass back through the layers finds them all. Where the moves into a state are known they
 * are looked up; otherwise each layer that could hold the parent is expanded again.
 */
final class Trace<S> {
  private static final int STATES_AT_ONCE = 256;

  private final Job<S> job;
  private final List<Layer> layers;
  private final Expander<S> rules;
  private final BlockCache cache;
  private final Deque<long[]> path = new ArrayDeque<>();
  private final KeyBlock neighbours;
  private final List<Double> neighbourCosts = new ArrayList<>();

  /** What an earlier run has traced, and this one has yet to find the layers of. */
  private final Deque<long[]> known;

  private boolean looksUp;

  /** The number of the layer of the first state of the path. */
  private int reached;

  private int candidate;
  private int block;
  private int index;

  /** A trace back from the last of {@code end}, which is in this layer, by way of the rest. */
  Trace(Job<S> job, List<Layer> layers, int layer, List<long[]> end, BlockCache cache) {
    this.job = job;
    this.layers = layers;
    this.rules = job.newExpander(Heuristic.zero());
    this.neighbours = new KeyBlock(rules.width());
    this.cache = cache;
    this.candidate = layer;
    this.known = new ArrayDeque<>(end);
    prepend(known.removeLast());
  }

  private void prepend(long[] key) {
    path.addFirst(key);
    reached = candidate;
    skipLayer();
    neighbours.clear();
    neighbourCosts.clear();
    // A ranking need not number the states that the start cannot reach.
    Reversal<S, ?> reversal =
        job.isTwoWay || rules.ranks() > 0 ? null : job.task.problem().reversal().orElse(null);
    if (!known.isEmpty()) {
      addNeighbour(known.removeLast(), Double.NaN);
    } else if (job.isTwoWay) {
      rules.load(key);
      rules.successors(0, (next, cost, h) -> addNeighbour(next, cost));
    } else if (reversal != null) {
      reversal.predecessors(
          rules.state(key), (action, state, cost) -> addNeighbour(rules.key(state), cost));
    }
    looksUp = !neighbours.isEmpty();
  }

  private void addNeighbour(long[] key, double cost) {
    neighbours.add(key);
    neighbourCosts.add(cost);
  }

  private void skipLayer() {
    candidate--;
    block = 0;
    index = 0;
  }

  boolean isDone() {
    return layers.get(reached).label.g() == 0
        && job.task.starts().contains(rules.state(path.getFirst()));
  }

  /** Goes back until the path is whole or the deadline has passed; says whether it is whole. */
  boolean work(long deadline) {
    boolean done = isDone();
    while (!done) {
      int before = reached;
      step();
      done = reached != before && isDone();
      if (System.nanoTime() - deadline >= 0) {
        break;
      }
    }
    return done;
  }

  private void step() {
    if (candidate < 0) {
      giveUpLookingUp();
      return;
    }
    Layer layer = layers.get(candidate);
    Label target = layers.get(reached).label;
    long gap = target.g() - layer.label.g();
    if ((job.hasUnitSteps ? gap != 1 : gap < 0)
        || (job.labelsDepth && layer.label.depth() != target.depth() - 1)) {
      skipLayer();
    } else if (looksUp) {
      lookUp(layer, gap);
    } else {
      expandAgain(layer, gap);
    }
  }

  private void giveUpLookingUp() {
    if (!looksUp) {
      throw new ProblemException(
          "The search reached "
              + job.task.problem().describe(rules.state(path.getFirst()))
              + ", but no earlier state leads there when asked again: a problem must give the same"
              + " moves each time");
    }
    looksUp = false;
    candidate = reached - 1;
  }

  /** Whether a move of this cost, NaN if that is not yet known, can bridge the gap. */
  private boolean spans(double cost, long gap) {
    return job.hasUnitSteps || Double.isNaN(cost) || cost == (double) gap;
  }

  private void lookUp(Layer layer, long gap) {
    for (int each = 0; each < neighbours.size(); each++) {
      if (spans(neighbourCosts.get(each), gap)
          && cache.holds(layer.shelf, neighbours.get(each))
          && goesBackAmong(neighbours, each, each + 1, gap)) {
        return;
      }
    }
    skipLayer();
  }

  private void expandAgain(Layer layer, long gap) {
    KeyBlock keys = cache.keysOf(layer.shelf.blocks().get(block));
    int from = index;
    index = Math.min(keys.size(), from + STATES_AT_ONCE);
    if (goesBackAmong(keys, from, index, gap)) {
      return;
    }
    if (index == keys.size()) {
      index = 0;
      if (++block == layer.shelf.blocks().size()) {
        skipLayer();
      }
    }
  }

  /**
   * Prepends the first of these keys that leads to the path at the cost {@code gap}, if any does.
   */
  private boolean goesBackAmong(KeyBlock keys, int from, int to, long gap) {
    int parent = rules.findParent(keys, from, to, path.getFirst(), cost -> spans(cost, gap));
    if (parent >= 0) {
      prepend(keys.get(parent));
    }
    return parent >= 0;
  }

  List<long[]> path() {
    return List.copyOf(path);
  }
}
