package dev.wend.engine;

import dev.wend.Plan;
import dev.wend.watch.Event;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node that is an object and points to its parent, for methods that hold few nodes or forget
 * them.
 *
 * <p>It compares by identity: the generated methods of a record would recurse along the whole path.
 */
public final class PathNode<S, A> {
  public final @Nullable PathNode<S, A> parent;
  public final S state;
  public final @Nullable A action;
  public final int depth;
  public final double g;
  public final double h;

  /** The id by which a listener knows the node. */
  public final long id;

  /** 0 until it is asked for. */
  private int stateHash;

  private PathNode(
      Task<S, A> task,
      @Nullable PathNode<S, A> parent,
      S state,
      @Nullable A action,
      double g,
      double h) {
    this.parent = parent;
    this.state = state;
    this.action = action;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.g = g;
    this.h = h;
    this.id = task.audience().newNodeId();
  }

  public static <S, A> PathNode<S, A> root(Task<S, A> task, S state) {
    return new PathNode<>(task, null, state, null, 0, task.estimateRoot(state));
  }

  /** The node for entry {@code index} of this node's successors, with its estimate. */
  public PathNode<S, A> child(Task<S, A> task, Expansion<S, A> successors, int index) {
    successors.workOn(index);
    S next = successors.state(index);
    double cost = g + successors.cost(index);
    double estimate = task.estimate(state, next);
    if (cost + estimate > Double.MAX_VALUE && estimate <= Double.MAX_VALUE) {
      throw Faults.overflow(task.problem(), state, next);
    }
    return new PathNode<>(task, this, next, successors.action(index), cost, estimate);
  }

  /** The state's hash code, worked out once. */
  public int stateHash() {
    if (stateHash == 0) {
      stateHash = state.hashCode();
    }
    return stateHash;
  }

  /** The path from the root. */
  public Plan<S, A> plan() {
    List<S> states = new ArrayList<>(depth + 1);
    List<A> actions = new ArrayList<>(depth);
    for (PathNode<S, A> node = this; node != null; node = node.parent) {
      states.add(node.state);
      if (node.action != null) {
        actions.add(node.action);
      }
    }
    Collections.reverse(states);
    Collections.reverse(actions);
    return new Plan<>(states, actions, g);
  }

  /** This node as a listener sees it, ranked by {@code f}. */
  public Node<S, A> asEvent(Task<S, A> task, double f) {
    return asEvent(task, f, id);
  }

  /** Tells the listener, if there is one, that this node was generated. */
  public void report(Task<S, A> task, double f, Fate fate) {
    if (task.audience().isPresent()) {
      task.audience()
          .tell(new Event.Generated<>(asEvent(task, f, fate == Fate.NEW ? id : Node.NONE), fate));
    }
  }

  private Node<S, A> asEvent(Task<S, A> task, double f, long shownId) {
    long parentId = parent == null ? Node.NONE : parent.id;
    return new Node<>(
        shownId, parentId, state, action, depth, g, h, f, task.settings().direction());
  }
}
