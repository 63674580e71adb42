package dev.wend.engine.store;

import dev.wend.engine.Task;

/** A store that finds states by their hashes. */
abstract class HashedStore<S> extends StateStore<S> {
  private final HashIndex index = new HashIndex(this);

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

  abstract long hashOf(int id);

  abstract void keep(int id, int successor);

  abstract long stateBytes();
}
