package dev.wend.watch;

/** Receives the events of a run, on the thread that advances it. */
@FunctionalInterface
public interface Listener<S, A> {

  /** Called once for each event, in order. */
  void on(Event<S, A> event);

  /**
   * Whether this has seen enough. It is asked now and then; the run goes on unwatched after a yes.
   */
  default boolean isSatisfied() {
    return false;
  }
}
