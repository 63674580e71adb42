package dev.wend.engine.store;

import java.util.Arrays;

/**
 * Finds a state's id from its hash, by open addressing with linear probing.
 *
 * <p>A slot holds an id in its low bits and a piece of the hash in the bits that are left, so that
 * a probe seldom has to fetch a state that is not the one sought. The table is a row of segments.
 * To grow, it adds segments, clears the old ones and enters every id again: no memory is thrown
 * away, and there are never two tables at once.
 */
final class HashIndex {
  /** Just under 4 MB with the array's header, so that a segment fills whole G1 regions. */
  private static final int FULL_SEGMENT = (1 << 20) - 8;

  private static final int FIRST_SEGMENT = 64;
  private static final int EMPTY = 0;
  private static final int REBUILD_BATCH = 64;

  private final StateStore<?> store;
  private int[][] segments = {new int[FIRST_SEGMENT]};
  private int segmentLength = FIRST_SEGMENT;
  private int idMask = FIRST_SEGMENT - 1;
  private int capacity = FIRST_SEGMENT / 2;

  /** Where the last search that failed came to rest. */
  private long vacancy;

  /** Keeps the compiler from dropping loads that are made only to fill the cache. */
  @SuppressWarnings("unused")
  private int touched;

  HashIndex(StateStore<?> store) {
    this.store = store;
  }

  /** Spreads the bits of a word, or folds one more word into a hash. */
  static long mix(long word) {
    long mixed = (word ^ (word >>> 32)) * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
  }

  /** The id of the state that equals staged successor {@code candidate}, or {@link Nodes#NONE}. */
  int find(long hash, int candidate) {
    int tag = tag(hash);
    for (long place = home(hash); ; place = after(place)) {
      int slot = slot(place);
      if (slot == EMPTY) {
        vacancy = place;
        return Nodes.NONE;
      }
      if ((slot & ~idMask) == tag && store.matches(idIn(slot), candidate)) {
        return idIn(slot);
      }
    }
  }

  /** Enters the state that {@link #find} has just failed to find. */
  void add(long hash, int id) {
    setSlot(vacancy, tag(hash) | (id + 1));
    // Released ids are reused first, so by now every smaller id is in use.
    if (id + 1 == capacity) {
      grow();
    }
  }

  /** Fetches the slots of many hashes at once, so that their cache misses overlap. */
  void prefetch(long[] hashes, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slot(home(hashes[i]));
    }
    touched = sum;
  }

  void remove(int id) {
    long place = home(store.hashOf(id));
    while (idIn(slot(place)) != id) {
      place = after(place);
    }
    setSlot(place, EMPTY);
    // The rest of the cluster may have been placed by probing past that slot.
    for (place = after(place); slot(place) != EMPTY; place = after(place)) {
      int follower = idIn(slot(place));
      setSlot(place, EMPTY);
      enter(store.hashOf(follower), follower);
    }
  }

  private void grow() {
    int count = capacity;
    if (count == Integer.MAX_VALUE - 1) {
      throw new OutOfMemoryError("more states than an int can number");
    }
    if (segmentLength < FULL_SEGMENT) {
      segmentLength = Math.min(4 * segmentLength, FULL_SEGMENT);
      segments = new int[][] {new int[segmentLength]};
    } else {
      addSegments(segments.length);
    }
    long slots = (long) segments.length * segmentLength;
    // A small table is kept sparser: memory is no concern there, and probes are.
    capacity =
        (int) Math.min(segments.length == 1 ? slots / 2 : slots * 4 / 5, Integer.MAX_VALUE - 1);
    idMask = -1 >>> Integer.numberOfLeadingZeros(capacity);
    long[] hashes = new long[REBUILD_BATCH];
    for (long first = 0; first < count; first += REBUILD_BATCH) {
      enterBatch((int) first, (int) Math.min(REBUILD_BATCH, count - first), hashes);
    }
  }

  private void addSegments(int more) {
    int[][] larger = Arrays.copyOf(segments, segments.length + more);
    for (int i = 0; i < larger.length; i++) {
      if (i < segments.length) {
        Arrays.fill(larger[i], EMPTY);
      } else {
        larger[i] = new int[segmentLength];
      }
    }
    segments = larger;
  }

  private void enterBatch(int first, int count, long[] hashes) {
    for (int i = 0; i < count; i++) {
      hashes[i] = store.hashOf(first + i);
    }
    prefetch(hashes, count);
    for (int i = 0; i < count; i++) {
      enter(hashes[i], first + i);
    }
  }

  private void enter(long hash, int id) {
    long place = home(hash);
    while (slot(place) != EMPTY) {
      place = after(place);
    }
    setSlot(place, tag(hash) | (id + 1));
  }

  /** A place is a segment's number in the high half and an offset in the low half. */
  private long home(long hash) {
    long scaled = (hash >>> 32) * segments.length;
    return (scaled & 0xFFFFFFFF00000000L) | (((scaled & 0xFFFFFFFFL) * segmentLength) >>> 32);
  }

  private long after(long place) {
    return (int) place + 1 < segmentLength
        ? place + 1
        : ((place >>> 32) + 1) % segments.length << 32;
  }

  private int slot(long place) {
    return segments[(int) (place >>> 32)][(int) place];
  }

  private void setSlot(long place, int slot) {
    segments[(int) (place >>> 32)][(int) place] = slot;
  }

  private int tag(long hash) {
    return (int) hash & ~idMask;
  }

  private int idIn(int slot) {
    return (slot & idMask) - 1;
  }

  /** Frees the table, after which nothing can be found or added. */
  void discard() {
    Arrays.fill(segments, null);
  }

  long bytes() {
    return (long) segments.length * segmentLength * Integer.BYTES;
  }
}
