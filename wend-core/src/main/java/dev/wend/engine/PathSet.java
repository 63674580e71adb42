package dev.wend.engine;

import dev.wend.Duplicates;
import dev.wend.form.StateHash;
import java.util.Arrays;

/** The states on a depth-first path: a stack that can say in constant time whether it holds one. */
public final class PathSet<S> {
  private static final int NONE = -1;

  /** On a short path nearly every bucket is then empty, which the processor can predict. */
  private static final int FEWEST_BUCKETS = 512;

  private static final int UNCHAINED = -2;

  private Object[] states = new Object[16];
  private int[] hashes = new int[16];

  /** Entries with the same bucket are chained from the top of the stack down. */
  private int[] below = new int[16];

  private int[] topOfBucket = emptyBuckets(FEWEST_BUCKETS);
  private int size;

  /** Whether a move to {@code state} from the top of the stack breaks {@code policy}. */
  public boolean refuses(Duplicates policy, S state, StateHash hashing) {
    if (policy != Duplicates.PARENT && policy != Duplicates.PATH) {
      return false;
    }
    // Most repeats are of the parent, which takes no hash to see.
    return (size > 1 && state.equals(states[size - 2]))
        || (policy == Duplicates.PATH && depthOf(state, hashing.of(state)) != NONE);
  }

  /** Where the stack holds a state that has this hash, or -1. */
  public int depthOf(S state, int hash) {
    int entry = lastWith(hash);
    while (entry != NONE && !state.equals(states[entry])) {
      entry = lastWith(hash, entry);
    }
    return entry;
  }

  /** The highest entry with this hash, or -1. */
  public int lastWith(int hash) {
    return fromHereDown(topOfBucket[bucket(hash)], hash);
  }

  /** The next one below an entry that has this hash, or -1. */
  public int lastWith(int hash, int entry) {
    return fromHereDown(below[entry], hash);
  }

  private int fromHereDown(int first, int hash) {
    int entry = first;
    while (entry != NONE && hashes[entry] != hash) {
      entry = below[entry];
    }
    return entry;
  }

  /** Adds a state; only under {@link Duplicates#PATH} is its hash needed. */
  public void push(Duplicates policy, S state, StateHash hashing) {
    if (policy == Duplicates.PATH) {
      push(state, hashing.of(state));
    } else {
      int entry = add(state);
      below[entry] = UNCHAINED;
    }
  }

  public void push(S state, int hash) {
    int entry = add(state);
    hashes[entry] = hash;
    link(entry);
  }

  private int add(S state) {
    if (size == states.length) {
      grow();
    }
    states[size] = state;
    return size++;
  }

  public void pop() {
    if (below[--size] != UNCHAINED) {
      topOfBucket[bucket(hashes[size])] = below[size];
    }
  }

  @SuppressWarnings("unchecked") // Only push() writes to the array.
  public S get(int depth) {
    return (S) states[depth];
  }

  public int size() {
    return size;
  }

  public long bytes() {
    return 20L * states.length;
  }

  private void link(int entry) {
    int bucket = bucket(hashes[entry]);
    below[entry] = topOfBucket[bucket];
    topOfBucket[bucket] = entry;
  }

  private void grow() {
    states = Arrays.copyOf(states, 2 * size);
    hashes = Arrays.copyOf(hashes, 2 * size);
    below = Arrays.copyOf(below, 2 * size);
    topOfBucket = emptyBuckets(Math.max(4 * size, FEWEST_BUCKETS));
    for (int entry = 0; entry < size; entry++) {
      if (below[entry] != UNCHAINED) {
        link(entry);
      }
    }
  }

  private int bucket(int hash) {
    return (int)
        ((Integer.toUnsignedLong(hash * 0x9E3779B9) * topOfBucket.length) >>> Integer.SIZE);
  }

  private static int[] emptyBuckets(int count) {
    int[] buckets = new int[count];
    Arrays.fill(buckets, NONE);
    return buckets;
  }
}
