package dev.wend.watch;

import java.util.List;
import java.util.stream.Stream;

/** The nodes that a search holds between two steps. */
public interface View<S, A> {

  /** The nodes that wait, the next to be taken first. The stream is lazy, so limit it. */
  Stream<Node<S, A>> frontier();

  /** How many nodes wait. */
  long frontierSize();

  /** The expanded nodes still held, oldest first: in a depth-first method, the current path. */
  Stream<Node<S, A>> closed();

  /** How many expanded nodes are held. */
  long closedSize();

  /** A view of two lists. */
  static <S, A> View<S, A> of(List<Node<S, A>> frontier, List<Node<S, A>> closed) {
    return new View<>() {
      @Override
      public Stream<Node<S, A>> frontier() {
        return frontier.stream();
      }

      @Override
      public long frontierSize() {
        return frontier.size();
      }

      @Override
      public Stream<Node<S, A>> closed() {
        return closed.stream();
      }

      @Override
      public long closedSize() {
        return closed.size();
      }
    };
  }
}
