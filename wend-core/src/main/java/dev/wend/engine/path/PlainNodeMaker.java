package dev.wend.engine.path;

import dev.wend.engine.Expansion;
import dev.wend.engine.Task;
import dev.wend.form.StateHash;
import org.jspecify.annotations.Nullable;

/** Makes nodes that hold the problem's own states and actions. */
public final class PlainNodeMaker<S, A> extends NodeMaker<S, A> {
  private static final int NODE_BYTES = 56;
  private static final int LISTS_PER_RENEWAL = 1024;
  private static final int NONE = -1;

  /** Only a listener needs ids, and on some machines a node's size is much of its cost. */
  private static final class WatchedNode<S, A> extends PathNode<S, A> {
    private final long id;

    WatchedNode(NodeMaker<S, A> maker, @Nullable PathNode<S, A> parent, double g, double h) {
      super(maker, parent, g, h);
      this.id = maker.task.audience().newNodeId();
    }

    @Override
    public long id() {
      return id;
    }
  }

  private final StateHash hashing;
  private Expansion<S, A> moves;
  private int lists;

  /** The move whose state was hashed last, and its hash code. */
  private int hashed = NONE;

  private int hash;

  public PlainNodeMaker(Task<S, A> task) {
    super(task);
    this.hashing = task.hashing();
    this.moves = new Expansion<>(task.problem());
  }

  @Override
  public NodeMaker<S, A> twin() {
    return new PlainNodeMaker<>(task);
  }

  @Override
  public PathNode<S, A> root(S state) {
    return node(null, null, state, 0, task.estimateRoot(state));
  }

  private PathNode<S, A> node(
      @Nullable PathNode<S, A> parent, @Nullable A action, S state, double g, double h) {
    PathNode<S, A> node =
        task.audience().isPresent()
            ? new WatchedNode<>(this, parent, g, h)
            : new PathNode<>(this, parent, g, h);
    node.state = state;
    node.action = action;
    return node;
  }

  @Override
  public PathNode<S, A> child(int move) {
    PathNode<S, A> child = node(parent(), moves.action(move), moves.state(move), g(move), h(move));
    child.hash = move == hashed ? hash : 0;
    return child;
  }

  /** The node for a move that is listed elsewhere. */
  public PathNode<S, A> child(PathNode<S, A> parent, A action, S state, double cost) {
    return node(parent, action, state, parent.g + cost, task.estimate(parent.state(), state));
  }

  @Override
  public boolean isGoal(PathNode<S, A> node) {
    return task.problem().isGoal(node.state());
  }

  @Override
  void list(PathNode<S, A> node) {
    // Writing a new object into an old array costs G1 a memory fence; into a young one, nothing.
    if (++lists % LISTS_PER_RENEWAL == 0) {
      moves = new Expansion<>(task.problem());
    }
    moves.replace(node.state());
    hashed = NONE;
    if (estimates.length < moves.size()) {
      estimates = new double[2 * moves.size()];
    }
    for (int move = 0; move < moves.size(); move++) {
      estimates[move] = Double.NaN;
    }
  }

  @Override
  public int moveCount() {
    return moves.size();
  }

  @Override
  public boolean leadsToGoal(int move) {
    return task.problem().isGoal(moves.state(move));
  }

  @Override
  public boolean leadsTo(int move, PathNode<S, A> node) {
    return moves.state(move).equals(node.state);
  }

  @Override
  public Object keyAfter(int move) {
    return moves.state(move);
  }

  @Override
  public int hashAfter(int move) {
    if (move != hashed) {
      hash = hashOf(moves.state(move));
      hashed = move;
    }
    return hash;
  }

  @Override
  int hashOf(Object key) {
    return hashing.of(key);
  }

  @Override
  S stateAfter(int move) {
    return moves.state(move);
  }

  @Override
  double cost(int move) {
    return moves.cost(move);
  }

  @Override
  double workOutEstimate(int move) {
    return task.heuristic().estimate(moves.state(move));
  }

  @Override
  public long bytesPerNode(PathNode<S, A> end) {
    return NODE_BYTES + bytesPerState(end);
  }
}
