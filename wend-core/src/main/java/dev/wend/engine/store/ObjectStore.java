package dev.wend.engine.store;

import dev.wend.Problem;
import dev.wend.Successors;
import dev.wend.engine.Faults;
import dev.wend.engine.Footprint;
import dev.wend.engine.Task;
import dev.wend.form.StateHash;
import java.util.Arrays;
import java.util.List;

/** Stores states as they are, told apart by {@code equals} and a {@link StateHash}. */
final class ObjectStore<S, A> extends HashedStore<S> implements Successors<S, A> {
  private static final int CLEARS_PER_RENEWAL = 256;

  private final Problem<S, A> problem;
  private final StateHash hash;
  private final double missingEstimate = missingEstimate();
  private final ObjectPages<S> states = new ObjectPages<>();
  private final IntPages hashCodes = new IntPages();
  private final Footprint footprint = new Footprint();
  private Object[] stagedStates = new Object[FIRST_STAGE_LENGTH];
  private int[] stagedHashCodes = new int[FIRST_STAGE_LENGTH];

  /** Where parents are: the columns of each shard, which are this store's alone at first. */
  private ObjectPages<?>[] statesOfShard = {states};

  private IntPages[] hashCodesOfShard = {hashCodes};

  private int clears;

  private int expanding;
  private int parent;
  private int parentHashCode;

  ObjectStore(Task<S, A> task) {
    super(task);
    this.problem = task.problem();
    this.hash = task.hashing();
  }

  @Override
  public S state(int id) {
    return states.get(id);
  }

  @Override
  @SuppressWarnings("unchecked") // The shards hold the states of one problem.
  public S stateAt(int address) {
    return (S) statesOfShard[partition.shardAt(address)].get(partition.idAt(address));
  }

  private int hashCodeAt(int address) {
    return hashCodesOfShard[partition.shardAt(address)].get(partition.idAt(address));
  }

  @Override
  public boolean isGoal(int id) {
    return problem.isGoal(states.get(id));
  }

  @Override
  public void stageSuccessors(int id, int parentId, double estimate) {
    S state = states.get(id);
    if (id == 0) {
      Faults.checkComparable(problem, state);
    }
    expanding = id;
    parent = parentId;
    parentHashCode = parentId == Nodes.NONE ? 0 : hashCodeAt(parentId);
    problem.successors(state, this);
  }

  @Override
  public void add(A action, S state, double cost) {
    if (!Faults.isValidMove(action, state, cost, unitCosts)) {
      throw Faults.badMove(problem, states.get(expanding), action, state, cost);
    }
    int hashCode = hash.of(state);
    boolean goesBack =
        hashCode == parentHashCode && parent != Nodes.NONE && state.equals(stateAt(parent));
    double estimate =
        sieve.needsEstimates() ? task.estimate(states.get(expanding), state) : missingEstimate;
    if (sieve.keeps(goesBack, cost + estimate)) {
      stageState(state, hashCode, cost, estimate);
    }
  }

  @Override
  public void stageRoot(S state) {
    stageState(state, hash.of(state), 0, missingEstimate);
  }

  @Override
  public void stageCopy(StateStore<S> other, int otherId) {
    stageState(other.state(otherId), ((ObjectStore<S, ?>) other).hashCodes.get(otherId), 0, 0);
  }

  private void stageState(S state, int hashCode, double cost, double estimate) {
    int successor = stage(HashIndex.mix(hashCode), cost, estimate);
    stagedStates[successor] = state;
    stagedHashCodes[successor] = hashCode;
  }

  @Override
  void growStage(int length) {
    stagedStates = Arrays.copyOf(stagedStates, length);
    stagedHashCodes = Arrays.copyOf(stagedHashCodes, length);
  }

  @Override
  public void clearStage() {
    super.clearStage();
    // Writing a new object into an old array costs G1 a memory fence; into a young one, nothing.
    if (++clears % CLEARS_PER_RENEWAL == 0) {
      stagedStates = new Object[stagedStates.length];
    }
  }

  @Override
  @SuppressWarnings("unchecked") // Only stageState() writes to the array.
  public S stagedState(int successor) {
    return (S) stagedStates[successor];
  }

  @Override
  public long touch(int id) {
    return hashCodes.get(id) + (states.get(id).getClass() == Object.class ? 1L : 0L);
  }

  @Override
  public long touchAt(int address) {
    return hashCodeAt(address) + (stateAt(address).getClass() == Object.class ? 1L : 0L);
  }

  @Override
  public Partition partition(int shards, Nodes nodes) {
    return new Partition(shards);
  }

  @Override
  public int ownerOf(int id, Partition among) {
    return among.ownerOf(hashOf(id));
  }

  @Override
  long ownershipHash(int successor) {
    return keys[successor];
  }

  @Override
  void becomeShard() {
    statesOfShard = new ObjectPages<?>[partition.shards()];
    hashCodesOfShard = new IntPages[partition.shards()];
    Arrays.fill(statesOfShard, states);
    Arrays.fill(hashCodesOfShard, hashCodes);
  }

  @Override
  long capacity() {
    return states.capacity;
  }

  @Override
  void publish(List<HashedStore<S>> shards) {
    ObjectPages<S> statesNow = states.snapshot();
    IntPages hashCodesNow = hashCodes.snapshot();
    for (HashedStore<S> shard : shards) {
      if (shard.number != number && shard instanceof ObjectStore<S, ?> other) {
        other.statesOfShard[number] = statesNow;
        other.hashCodesOfShard[number] = hashCodesNow;
      }
    }
  }

  @Override
  public Parcel newParcel() {
    return new Parcel(1, true);
  }

  @Override
  void wrap(int successor, Parcel parcel, int posted) {
    parcel.objects[posted] = stagedStates[successor];
    parcel.rows[parcel.stateAt(posted)] = stagedHashCodes[successor];
  }

  @Override
  void unwrap(Parcel parcel, int posted, int successor) {
    stagedStates[successor] = parcel.objects[posted];
    stagedHashCodes[successor] = (int) parcel.rows[parcel.stateAt(posted)];
  }

  @Override
  boolean matches(int id, int successor) {
    return stagedStates[successor].equals(states.get(id));
  }

  @Override
  long hashOf(int id) {
    return HashIndex.mix(hashCodes.get(id));
  }

  @Override
  void keep(int id, int successor) {
    states.set(id, stagedState(successor));
    hashCodes.set(id, stagedHashCodes[successor]);
  }

  @Override
  long stateBytes() {
    return states.bytes() + hashCodes.bytes() + footprint.of(size(), states::get);
  }
}
