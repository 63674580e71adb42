package dev.wend.engine.store;

import dev.wend.engine.Task;
import java.util.List;

/** A store that finds states by their hashes. Several can share a search as its shards. */
public abstract class HashedStore<S> extends StateStore<S> {
  Partition partition = Partition.WHOLE;

  /** Which shard this is. */
  int number;

  private final HashIndex index = new HashIndex(this);
  private byte[] owners = {};
  private long[] ownKeys = {};
  private long publishedCapacity;

  HashedStore(Task<S, ?> task) {
    super(task);
  }

  @Override
  public final void prefetch() {
    index.prefetch(keys, stagedCount());
  }

  @Override
  public final int find(int successor) {
    return index.find(keys[successor], successor);
  }

  @Override
  final void enter(int id, int successor) {
    keep(id, successor);
    index.add(keys[successor], id);
  }

  @Override
  final void forget(int id) {
    index.remove(id);
  }

  @Override
  public final void discardIndex() {
    index.discard();
  }

  @Override
  public final long bytes() {
    return index.bytes() + stateBytes();
  }

  abstract boolean matches(int id, int successor);

  /** A way to deal out the states of this store, which has these nodes, and those to come. */
  public abstract Partition partition(int shards, Nodes nodes);

  /** The shard that is to hold a stored state. */
  public abstract int ownerOf(int id, Partition partition);

  /** Makes this the shard with that number. */
  public final void join(Partition among, int asNumber) {
    partition = among;
    number = asNumber;
    becomeShard();
  }

  /**
   * Lets the other shards read the parents that this one holds now, even while it grows. Call it
   * while none of them is at work.
   */
  public final void publishTo(List<HashedStore<S>> shards) {
    if (publishedCapacity != capacity()) {
      publishedCapacity = capacity();
      publish(shards);
    }
  }

  /** The shard that is to hold a staged state, once {@link #prefetchOwn} has been called. */
  public final int ownerOfStaged(int successor) {
    return owners[successor];
  }

  /** As {@link #prefetch}, for those staged states that this shard is to hold. */
  public final void prefetchOwn() {
    int count = stagedCount();
    if (owners.length < count) {
      owners = new byte[keys.length];
      ownKeys = new long[keys.length];
    }
    int own = 0;
    for (int successor = 0; successor < count; successor++) {
      int owner = partition.ownerOf(ownershipHash(successor));
      owners[successor] = (byte) owner;
      ownKeys[own] = keys[successor];
      own += ((owner ^ number) - 1) >>> 31;
    }
    index.prefetch(ownKeys, own);
  }

  /** Grows the index now, if it would have to before it held {@code count} states. */
  public final void reserve(long count) {
    index.reserve(count, size());
  }

  public abstract Parcel newParcel();

  /** Puts a staged successor into a parcel, with the path that reached it. */
  public final void post(int successor, Parcel parcel, int parent, double cost, int depth) {
    wrap(
        successor,
        parcel,
        parcel.add(keys[successor], stagedEstimate(successor), parent, cost, depth));
  }

  /** Stages the successors in a parcel from number {@code first} up to {@code end}. */
  public final void stagePosted(Parcel parcel, int first, int end) {
    for (int posted = first; posted < end; posted++) {
      unwrap(parcel, posted, stage(parcel.hash(posted), 0, parcel.estimate(posted)));
    }
  }

  abstract void becomeShard();

  /** Changes whenever a page is added to the states or replaced. */
  abstract long capacity();

  abstract void publish(List<HashedStore<S>> shards);

  abstract long ownershipHash(int successor);

  abstract void wrap(int successor, Parcel parcel, int posted);

  abstract void unwrap(Parcel parcel, int posted, int successor);

  public abstract void stageCopy(StateStore<S> other, int otherId);

  abstract long hashOf(int id);

  abstract void keep(int id, int successor);

  abstract long stateBytes();

  @Override
  public final int findStateOf(StateStore<S> other, int otherId) {
    stageCopy(other, otherId);
    int id = find(stagedCount() - 1);
    unstage(1);
    return id;
  }
}
