package dev.wend.engine.local;

import dev.wend.form.StateHash;
import java.util.ArrayList;
import java.util.List;

/**
 * A set that only grows. It makes no object for an entry, and looks at a key only if hashes agree.
 */
final class KeySet {
  private static final int FIRST_BITS = 5;

  /** A hash in the high half, and in the low half 1 more than the key's place; 0 if empty. */
  private long[] slots = new long[1 << FIRST_BITS];

  private int shift = Long.SIZE - FIRST_BITS;
  private final List<Object> keys = new ArrayList<>();

  /** Says whether the key is new. */
  boolean add(Object key) {
    return add(key, StateHash.like(key).of(key));
  }

  /** The same, for a caller who has its {@link StateHash}. */
  boolean add(Object key, int hashCode) {
    long hash = (hashCode * 0x9E3779B9L) << Integer.SIZE;
    int place = (int) (hash >>> shift);
    for (; slots[place] != 0; place = (place + 1) & (slots.length - 1)) {
      if ((slots[place] ^ hash) >>> Integer.SIZE == 0
          && key.equals(keys.get((int) slots[place] - 1))) {
        return false;
      }
    }
    keys.add(key);
    slots[place] = hash | keys.size();
    if (2 * keys.size() > slots.length) {
      grow();
    }
    return true;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    shift--;
    for (long slot : old) {
      if (slot != 0) {
        int place = (int) (slot >>> shift);
        while (slots[place] != 0) {
          place = (place + 1) & (slots.length - 1);
        }
        slots[place] = slot;
      }
    }
  }

  int size() {
    return keys.size();
  }
}
