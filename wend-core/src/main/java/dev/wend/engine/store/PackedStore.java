package dev.wend.engine.store;

import dev.wend.ProblemException;
import dev.wend.engine.Faults;
import dev.wend.engine.Task;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import java.util.Arrays;

/** Stores each state as a fixed number of words. */
final class PackedStore<S> extends HashedStore<S> implements PackedMoves.Out {
  private final Packing<S> packing;
  private final PackedForm<S> form;
  private final PackedMoves moves;
  private final int width;
  private final double missingEstimate = missingEstimate();
  private final LongPages words = new LongPages();
  private final long[] current;
  private final long[] scratch;
  private final long[] parentWords;
  private long[] stagedWords;

  private int expanding;

  /** Not 0 when there is no parent to compare with. */
  private long noParent;

  PackedStore(Task<S, ?> task, Packing<S> packing) {
    super(task);
    this.packing = packing;
    this.width = packing.words();
    if (width < 1) {
      throw new ProblemException("A packing must take one word or more, not " + width);
    }
    this.form = new PackedForm<>(task, packing);
    this.moves = form.moves;
    this.current = new long[width];
    this.scratch = new long[width];
    this.parentWords = new long[width];
    this.stagedWords = new long[FIRST_STAGE_LENGTH * width];
  }

  @Override
  public S state(int id) {
    return packing.unpack(load(id, scratch));
  }

  private long[] load(int id, long[] into) {
    into[0] = word(id, 0);
    for (int i = 1; i < width; i++) {
      into[i] = word(id, i);
    }
    return into;
  }

  private long word(int id, int index) {
    return words.get((long) id * width + index);
  }

  @Override
  public boolean isGoal(int id) {
    return moves.isGoal(load(id, current));
  }

  @Override
  public void stageSuccessors(int id, int parentId, double estimate) {
    expanding = id;
    noParent = parentId == Nodes.NONE ? 1 : 0;
    load(Math.max(parentId, 0), parentWords);
    moves.successors(load(id, current), estimate, this);
  }

  @Override
  public void add(long[] successor, double cost) {
    if (sieve.needsEstimates()) {
      add(successor, cost, form.estimate(successor));
    } else {
      addChecked(successor, cost, missingEstimate);
    }
  }

  @Override
  public void add(long[] successor, double cost, double estimate) {
    if (!(estimate >= 0)) {
      throw Faults.badEstimate(
          task.problem(), state(expanding), packing.unpack(successor), estimate);
    }
    addChecked(successor, cost, estimate);
  }

  private void addChecked(long[] successor, double cost, double estimate) {
    if (!Faults.isValidCost(cost, unitCosts)) {
      throw Faults.badCost(task.problem(), state(expanding), packing.unpack(successor), cost);
    }
    long difference = (successor[0] ^ parentWords[0]) | noParent;
    for (int i = 1; i < width; i++) {
      difference |= successor[i] ^ parentWords[i];
    }
    if (sieve.keeps(difference == 0, cost + estimate)) {
      stageWords(successor, cost, estimate);
    }
  }

  @Override
  public void stageRoot(S state) {
    stageWords(form.packRoot(state), 0, missingEstimate);
  }

  @Override
  void stageCopy(StateStore<S> other, int otherId) {
    stageWords(((PackedStore<S>) other).load(otherId, scratch), 0, 0);
  }

  private void stageWords(long[] state, double cost, double estimate) {
    long hash = HashIndex.mix(state[0]);
    for (int i = 1; i < width; i++) {
      hash = HashIndex.mix(hash + state[i]);
    }
    int first = stage(hash, cost, estimate) * width;
    stagedWords[first] = state[0];
    for (int i = 1; i < width; i++) {
      stagedWords[first + i] = state[i];
    }
  }

  @Override
  void growStage(int length) {
    stagedWords = Arrays.copyOf(stagedWords, length * width);
  }

  @Override
  public S stagedState(int successor) {
    return packing.unpack(loadStaged(successor));
  }

  @Override
  double estimateStaged(int successor) {
    return form.estimate(loadStaged(successor));
  }

  private long[] loadStaged(int successor) {
    System.arraycopy(stagedWords, successor * width, scratch, 0, width);
    return scratch;
  }

  @Override
  public long touch(int id) {
    return word(id, 0);
  }

  @Override
  boolean matches(int id, int successor) {
    long difference = word(id, 0) ^ stagedWords[successor * width];
    for (int i = 1; i < width; i++) {
      difference |= word(id, i) ^ stagedWords[successor * width + i];
    }
    return difference == 0;
  }

  @Override
  long hashOf(int id) {
    long hash = HashIndex.mix(word(id, 0));
    for (int i = 1; i < width; i++) {
      hash = HashIndex.mix(hash + word(id, i));
    }
    return hash;
  }

  @Override
  void keep(int id, int successor) {
    words.set((long) id * width, stagedWords[successor * width]);
    for (int i = 1; i < width; i++) {
      words.set((long) id * width + i, stagedWords[successor * width + i]);
    }
  }

  @Override
  long stateBytes() {
    return words.bytes();
  }
}
