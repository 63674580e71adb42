package dev.wend.engine.bounded;

import dev.wend.engine.path.PathNode;
import org.jspecify.annotations.Nullable;

/** A node that SMA* has in memory. */
final class HeldNode<S, A> {
  final PathNode<S, A> node;
  final @Nullable HeldNode<S, A> parent;

  /** Which of its parent's successors this is. */
  final int ordinal;

  /** The least value among whatever of its subtree is not in memory. */
  double value;

  /** When it was last made or expanded. */
  long stamp;

  /** The value of each child that is not in memory; NaN for one that is. Null until expanded. */
  double @Nullable [] forgotten;

  int children;
  int placeInOpen = NodeHeap.ABSENT;
  int placeInLeaves = NodeHeap.ABSENT;

  HeldNode(PathNode<S, A> node, @Nullable HeldNode<S, A> parent, int ordinal, double value) {
    this.node = node;
    this.parent = parent;
    this.ordinal = ordinal;
    this.value = value;
  }

  /**
   * Least value first, then deepest, then most recently worked on. Among equal values the search is
   * thus strictly depth-first, so it never forgets a subtree that it is half-way through.
   */
  boolean precedes(HeldNode<S, A> other) {
    if (value != other.value) {
      return value < other.value;
    }
    return node.depth != other.node.depth ? node.depth > other.node.depth : stamp > other.stamp;
  }
}
