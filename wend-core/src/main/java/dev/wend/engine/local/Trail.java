package dev.wend.engine.local;

import dev.wend.engine.Footprint;
import dev.wend.engine.PathNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The path that a walk has taken, which knows at once whether it passes through a state. */
final class Trail<S, A> {
  private static final int NODE_BYTES = 110;

  private final List<PathNode<S, A>> nodes = new ArrayList<>();
  private final Map<S, PathNode<S, A>> byState = new HashMap<>();
  private final Deque<PathNode<S, A>> toAdd = new ArrayDeque<>();
  private final Footprint footprint = new Footprint();
  private final boolean canCross;

  Trail(boolean canCross) {
    this.canCross = canCross;
  }

  /** Makes this the path to {@code end}, in time linear in the part that changes. */
  void leadTo(PathNode<S, A> end) {
    PathNode<S, A> shared = end;
    while (shared != null && (shared.depth >= nodes.size() || nodes.get(shared.depth) != shared)) {
      toAdd.push(shared);
      shared = shared.parent;
    }
    int kept = shared == null ? 0 : shared.depth + 1;
    while (nodes.size() > kept) {
      PathNode<S, A> left = nodes.remove(nodes.size() - 1);
      if (canCross) {
        byState.remove(left.state);
      }
    }
    while (!toAdd.isEmpty()) {
      PathNode<S, A> node = toAdd.pop();
      nodes.add(node);
      if (canCross) {
        byState.put(node.state, node);
      }
    }
  }

  @Nullable PathNode<S, A> find(S state) {
    return canCross ? byState.get(state) : null;
  }

  PathNode<S, A> get(int depth) {
    return nodes.get(depth);
  }

  long bytesPerNode() {
    return NODE_BYTES + footprint.of(nodes.size(), i -> nodes.get(i).state) / nodes.size();
  }
}
