package dev.wend.engine.bounded;

import dev.wend.Costs;
import dev.wend.engine.Footprint;
import dev.wend.engine.PathNode;
import dev.wend.engine.PathSet;
import dev.wend.engine.Task;
import dev.wend.watch.Node;
import dev.wend.watch.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows the best successor while it is no worse than the best alternative further up. Otherwise
 * it backs up, forgetting the subtree and keeping only its value. The recursion is an explicit
 * stack.
 */
final class RecursiveBestFirstLoop<S, A> extends ForgetfulLoop<S, A> {
  private static final int BRANCH_BYTES = 100;

  private static final class Branch<S, A> {
    final PathNode<S, A> node;
    double value;

    Branch(PathNode<S, A> node, double value) {
      this.node = node;
      this.value = value;
    }

    boolean precedes(Branch<S, A> other) {
      return value < other.value || (value == other.value && node.h < other.node.h);
    }
  }

  /**
   * The branches from {@code first} on are the children of {@code parent}, or else the roots.
   *
   * @param limit the value of the best alternative to them
   */
  private record Call<S, A>(@Nullable Branch<S, A> parent, int first, double limit) {}

  private final List<Branch<S, A>> branches = new ArrayList<>();
  private final Deque<Call<S, A>> calls = new ArrayDeque<>();
  private final PathSet<S> path = new PathSet<>();
  private final Footprint footprint = new Footprint();

  RecursiveBestFirstLoop(Task<S, A> task) {
    super(task);
  }

  @Override
  public void begin() {
    task.checkComparable(policy);
    calls.push(new Call<>(null, 0, LOST));
    for (S start : task.starts()) {
      PathNode<S, A> root = PathNode.root(task, start);
      if (isViable(root)) {
        branches.add(new Branch<>(root, root.h));
      }
    }
    counters.held = branches.size();
  }

  @Override
  public void advance(int steps) {
    for (int left = steps; left > 0 && !hasEnded(); ) {
      Call<S, A> call = calls.getFirst();
      Branch<S, A> best = null;
      double runnerUp = LOST;
      for (int i = call.first(); i < branches.size(); i++) {
        Branch<S, A> branch = branches.get(i);
        if (best == null || branch.precedes(best)) {
          runnerUp = best == null ? LOST : best.value;
          best = branch;
        } else {
          runnerUp = Math.min(runnerUp, branch.value);
        }
      }
      if (best == null || best.value == LOST || Costs.less(call.limit(), best.value)) {
        backUp(call, best == null ? LOST : best.value);
      } else {
        descend(best, Math.min(call.limit(), runnerUp));
        left--;
      }
    }
  }

  private void descend(Branch<S, A> branch, double limit) {
    if (visit(branch.node, branch.value)) {
      path.push(policy, branch.node.state);
      calls.push(new Call<>(branch, branches.size(), limit));
      for (int i = 0; i < successors.size(); i++) {
        PathNode<S, A> child = generate(branch.node, i, branch.value);
        if (child != null) {
          branches.add(new Branch<>(child, value(child, branch.value)));
        }
      }
      counters.held = branches.size();
      counters.waiting = (long) branches.size() - path.size();
    } else {
      branch.value = LOST;
    }
    endStep();
  }

  private void backUp(Call<S, A> call, double value) {
    Branch<S, A> parent = call.parent();
    if (parent == null) {
      runOut();
      return;
    }
    calls.pop();
    path.pop();
    while (branches.size() > call.first()) {
      Branch<S, A> forgotten = branches.remove(branches.size() - 1);
      drop(
          forgotten.node,
          forgotten.value,
          "the search backs up, and its parent keeps the best value");
    }
    parent.value = value;
  }

  @Override
  boolean refuses(PathNode<S, A> parent, S state) {
    return path.refuses(policy, state);
  }

  @Override
  View<S, A> view() {
    Set<Branch<S, A>> onPath = new HashSet<>();
    calls.forEach(call -> onPath.add(call.parent()));
    Comparator<Node<S, A>> byValue = Comparator.comparingDouble(Node::f);
    return View.of(
        describe(branch -> !onPath.contains(branch) && branch.value < LOST)
            .sorted(byValue.thenComparingInt(node -> -node.depth()).thenComparingDouble(Node::h))
            .toList(),
        describe(onPath::contains).toList());
  }

  private Stream<Node<S, A>> describe(Predicate<Branch<S, A>> which) {
    return branches.stream().filter(which).map(branch -> branch.node.asEvent(task, branch.value));
  }

  @Override
  public long bytes() {
    return (long) BRANCH_BYTES * branches.size()
        + path.bytes()
        + footprint.of(branches.size(), i -> branches.get(i).node.state);
  }

  @Override
  public void shed() {
    branches.clear();
    calls.clear();
  }
}
