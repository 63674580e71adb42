package dev.wend.engine.bestfirst;

import dev.wend.engine.Expansion;
import dev.wend.engine.Faults;
import dev.wend.engine.Task;
import dev.wend.engine.store.Nodes;
import dev.wend.watch.Event;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;
import dev.wend.watch.View;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the ids of a best-first search into events. It holds what only a listener needs. */
final class BestFirstReporter<S, A> implements View<S, A> {
  private record Label<A>(long id, @Nullable A action) {}

  private final Task<S, A> task;
  private final SearchTree<S, A> tree;
  private final BestFirst method;
  private final Supplier<IntStream> waiting;
  private final Expansion<S, A> moves;
  private final Map<Integer, Label<A>> labels = new HashMap<>();
  private final Set<Integer> closed = new LinkedHashSet<>();
  private long open;
  private int taken;
  private int ordinal;
  private boolean movesAreCurrent;

  BestFirstReporter(
      Task<S, A> task, SearchTree<S, A> tree, BestFirst method, Supplier<IntStream> waiting) {
    this.task = task;
    this.tree = tree;
    this.method = method;
    this.waiting = waiting;
    this.moves = new Expansion<>(task.problem());
  }

  void root(int node) {
    labels.put(node, new Label<>(task.audience().newNodeId(), null));
    open++;
  }

  /** The successors that follow are those of {@code node}. */
  void resumed(int node) {
    taken = node;
    movesAreCurrent = false;
  }

  void taken(int node, boolean goal) {
    resumed(node);
    open--;
    closed.add(node);
    task.audience().tell(new Event.Taken<>(describe(node), goal));
  }

  /**
   * Reports a successor of the node last taken.
   *
   * @param knownState its state's id, if that was stored already
   * @param node the node that it is about to become, if any
   */
  void generated(int successor, int knownState, int node, double g, double h, Fate fate) {
    if (!movesAreCurrent) {
      moves.replace(tree.state(taken));
      movesAreCurrent = true;
      ordinal = -1;
    }
    S state = tree.states.stagedState(successor);
    do {
      if (++ordinal == moves.size()) {
        throw Faults.lostMove(task.problem(), tree.state(taken), state);
      }
    } while (!state.equals(moves.state(ordinal)));
    long id = Node.NONE;
    if (node != Nodes.NONE) {
      id = fate == Fate.NEW ? task.audience().newNodeId() : idOf(node);
      labels.put(node, new Label<>(id, moves.action(ordinal)));
      closed.remove(node);
      open += fate == Fate.CHEAPER ? 0 : 1;
    }
    double estimate = h;
    if (fate == Fate.REPEAT || fate == Fate.REFUSED) {
      estimate =
          tree.hasOneNodePerState()
              ? tree.nodes.estimate(knownState)
              : task.heuristic().estimate(state);
    }
    int depth = tree.nodes.depth(taken) + 1;
    task.audience()
        .tell(
            new Event.Generated<>(
                node(id, idOf(taken), state, moves.action(ordinal), depth, g, estimate), fate));
  }

  void dropped(int node, String why) {
    if (!closed.remove(node)) {
      open--;
    }
    task.audience().tell(new Event.Dropped<>(describe(node), why));
  }

  void stepped() {
    task.audience().tell(new Event.Stepped<>(this));
  }

  long idOf(int node) {
    return node == Nodes.NONE ? Node.NONE : label(node).id();
  }

  private Label<A> label(int node) {
    return Objects.requireNonNull(labels.get(node));
  }

  private Node<S, A> describe(int node) {
    Nodes nodes = tree.nodes;
    return node(
        idOf(node),
        idOf(nodes.parent(node)),
        tree.state(node),
        label(node).action(),
        nodes.depth(node),
        nodes.cost(node),
        nodes.estimate(node));
  }

  private Node<S, A> node(
      long id, long parent, S state, @Nullable A action, int depth, double g, double h) {
    return new Node<>(
        id, parent, state, action, depth, g, h, method.priority(g, h), task.settings().direction());
  }

  @Override
  public Stream<Node<S, A>> frontier() {
    return waiting.get().mapToObj(this::describe);
  }

  @Override
  public long frontierSize() {
    return open;
  }

  @Override
  public Stream<Node<S, A>> closed() {
    return closed.stream().map(this::describe);
  }

  @Override
  public long closedSize() {
    return closed.size();
  }
}
