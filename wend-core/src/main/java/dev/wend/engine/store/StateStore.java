package dev.wend.engine.store;

import dev.wend.Trait;
import dev.wend.engine.Faults;
import dev.wend.engine.Task;
import dev.wend.form.Packing;
import java.util.Arrays;
import java.util.Optional;

/**
 * Gives each distinct state an id, and hides from the loop whether states are objects or words.
 *
 * <p>Successors are first <em>staged</em>: held in a buffer, numbered from 0, where the loop can
 * look them up and add those it wants. Several states' successors can be staged at once.
 */
public abstract class StateStore<S> {
  static final int FIRST_STAGE_LENGTH = 16;

  protected final Task<S, ?> task;
  protected final boolean unitCosts;
  public final Sieve sieve = new Sieve();
  private final HashIndex index = new HashIndex(this);
  private final IntPages releasedIds = new IntPages();
  private int releasedCount;
  private int idCount;

  private long[] hashes = new long[FIRST_STAGE_LENGTH];
  private double[] costs = new double[FIRST_STAGE_LENGTH];
  private double[] estimates = new double[FIRST_STAGE_LENGTH];
  private int staged;

  StateStore(Task<S, ?> task) {
    this.task = task;
    this.unitCosts = task.has(Trait.UNIT_COSTS);
  }

  /** The packed store if the problem has a packing, and the object store otherwise. */
  public static <S, A> StateStore<S> of(Task<S, A> task) {
    Optional<Packing<S>> packing = task.problem().packing();
    return packing.isPresent() ? new PackedStore<>(task, packing.get()) : new ObjectStore<>(task);
  }

  public abstract S state(int id);

  public abstract boolean isGoal(int id);

  /**
   * Stages the successors of state {@code id}. One that equals state {@code parentId}, if that is
   * given, may be skipped as a known repeat.
   */
  public abstract void stageSuccessors(int id, int parentId, double estimate);

  /** Stages a state that no move led to. */
  public abstract void stageRoot(S state);

  public abstract S stagedState(int successor);

  /** Starts loading a state into the cache. The result means nothing, but must be kept. */
  public abstract long touch(int id);

  /** The id here of the state that has {@code otherId} in another store of the same problem. */
  public final int findStateOf(StateStore<S> other, int otherId) {
    stageCopy(other, otherId);
    int id = find(staged - 1);
    staged--;
    return id;
  }

  public void clearStage() {
    staged = 0;
  }

  public final int stagedCount() {
    return staged;
  }

  public final double cost(int successor) {
    return costs[successor];
  }

  /** The checked estimate of a successor of state {@code fromId}. */
  public final double estimate(int successor, int fromId) {
    double estimate = estimates[successor];
    if (Double.isNaN(estimate)) {
      estimate = task.heuristic().estimate(stagedState(successor));
      if (!(estimate >= 0)) {
        throw Faults.badEstimate(task.problem(), state(fromId), stagedState(successor), estimate);
      }
      estimates[successor] = estimate;
    }
    return estimate;
  }

  /** Starts loading the index slots of everything staged. */
  public final void prefetch() {
    index.prefetch(hashes, staged);
  }

  /** The id of the stored state that equals the successor, or {@link Nodes#NONE}. */
  public final int find(int successor) {
    return index.find(hashes[successor], successor);
  }

  /** Stores the successor that {@link #find} has just failed to find, and returns its id. */
  public final int add(int successor) {
    int id = releasedCount > 0 ? releasedIds.get(--releasedCount) : idCount;
    keep(id, successor);
    idCount = Math.max(idCount, id + 1);
    task.counters().held++;
    index.add(hashes[successor], id);
    return id;
  }

  /** Forgets a state; its id will be used again. */
  public final void release(int id) {
    index.remove(id);
    releasedIds.set(releasedCount++, id);
    task.counters().held--;
  }

  /** One more than the largest id. */
  public final int size() {
    return idCount;
  }

  /** Frees the index. States can still be read by id. */
  public final void discardIndex() {
    index.discard();
  }

  public final long bytes() {
    return index.bytes() + stateBytes();
  }

  /**
   * Takes the next place in the buffer and returns its number.
   *
   * @param estimate NaN if the heuristic must be asked
   */
  final int stage(long hash, double cost, double estimate) {
    if (staged == hashes.length) {
      doubleStage();
    }
    int successor = staged++;
    hashes[successor] = hash;
    costs[successor] = cost;
    estimates[successor] = estimate;

    return successor;
  }

  private void doubleStage() {
    hashes = Arrays.copyOf(hashes, 2 * staged);
    costs = Arrays.copyOf(costs, 2 * staged);
    estimates = Arrays.copyOf(estimates, 2 * staged);
    growStage(2 * staged);
  }

  /** What to stage as the estimate when the problem gives none. */
  final double missingEstimate() {
    return task.heuristic().isZero() ? 0 : Double.NaN;
  }

  abstract void growStage(int length);

  abstract void stageCopy(StateStore<S> other, int otherId);

  abstract boolean matches(int id, int successor);

  abstract long hashOf(int id);

  abstract void keep(int id, int successor);

  abstract long stateBytes();
}
