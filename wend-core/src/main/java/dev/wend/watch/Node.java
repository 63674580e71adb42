package dev.wend.watch;

import dev.wend.Direction;
import org.jspecify.annotations.Nullable;

/**
 * A state as reached by one path.
 *
 * @param id unique within the run, or {@link #NONE} for a successor that was never kept
 * @param parent the id of the node before it on the path, or {@link #NONE} for a root
 * @param action the move between the parent and this node, or null for a root
 * @param g the cost of the path
 * @param h the estimate; 0 in a blind method
 * @param f the value by which the method ranks or bounds the node
 * @param side the end that the path starts from
 */
public record Node<S, A>(
    long id,
    long parent,
    S state,
    @Nullable A action,
    int depth,
    double g,
    double h,
    double f,
    Direction side) {

  /** The id of no node. */
  public static final long NONE = -1;
}
