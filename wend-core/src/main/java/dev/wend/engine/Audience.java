package dev.wend.engine;

import dev.wend.watch.Event;
import dev.wend.watch.Listener;
import org.jspecify.annotations.Nullable;

/** The listener of a run, if any, and the source of the node ids that it sees. */
public final class Audience<S, A> {
  private @Nullable Listener<S, A> listener;
  private long nextNodeId;

  public Audience(@Nullable Listener<S, A> listener) {
    this.listener = listener;
  }

  /** Ask before building an event on a hot path. */
  public boolean isPresent() {
    return listener != null;
  }

  public void tell(Event<S, A> event) {
    if (listener != null) {
      listener.on(event);
    }
  }

  public long newNodeId() {
    return nextNodeId++;
  }

  void dismissIfSatisfied() {
    if (listener != null && listener.isSatisfied()) {
      listener = null;
    }
  }
}
