package dev.wend.engine.local;

import dev.wend.watch.Node;

/** A state that a walker can come back to. */
interface Spot<S, A> {

  /** Puts the walker here. */
  void visit();

  Node<S, A> asNode();
}
