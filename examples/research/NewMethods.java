import dev.wend.Costs;
import dev.wend.Duplicates;
import dev.wend.Search;
import dev.wend.extend.Algorithm;
import dev.wend.extend.OpenList;
import dev.wend.extend.Priority;
import dev.wend.extend.SearchNode;
import dev.wend.extend.Workspace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Three methods that Wend lacks, one for each way to add one. */
public class NewMethods {
  public static final Search FRINGE = Search.ofOpenList(Fringe::new);
  public static final Search DOUBLING = Search.of(Doubling::new).duplicates(Duplicates.PATH);

  /** A convex downward parabola: near-optimal at first, greedier towards the goal. */
  public static Search xdp(double w) {
    Priority parabola =
        (g, h) -> (g + (2 * w - 1) * h + Math.sqrt((g - h) * (g - h) + 4 * w * g * h)) / (2 * w);
    return Search.bestFirst(Priority.withoutReopening(parabola));
  }

  public static Search xdp() {
    return xdp(2);
  }

  /** Fringe search: depth-first passes under a rising bound, each from where the last stopped. */
  static class Fringe implements OpenList {
    private final Deque<Entry> now = new ArrayDeque<>();
    private List<Entry> later = new ArrayList<>();
    private double bound;

    @Override
    public void add(Entry entry) {
      if (Costs.less(bound, entry.f())) {
        later.add(entry);
      } else {
        now.push(entry);
      }
    }

    @Override
    public Entry take() {
      if (now.isEmpty()) {
        List<Entry> fringe = later;
        later = new ArrayList<>();
        fringe.removeIf(Entry::isStale);
        bound = fringe.stream().mapToDouble(Entry::f).min().orElse(bound);
        fringe.forEach(this::add);
      }
      return now.poll();
    }
  }

  /** Depth-first branch and bound, in passes whose bound rises twice as far each time. */
  static class Doubling<S, A> implements Algorithm.Steps {
    private final Workspace<S, A> work;
    private final Deque<SearchNode<S, A>> stack = new ArrayDeque<>();
    private double leastCutOff;
    private double rise;
    private double bound;

    Doubling(Workspace<S, A> work) {
      this.work = work;
    }

    @Override
    public boolean step() {
      if (stack.isEmpty()) {
        bound = leastCutOff + rise;
        rise = Math.max(1, 2 * rise);
        leastCutOff = Double.POSITIVE_INFINITY;
        work.beginPass(bound);
        stack.addAll(work.starts());
      }
      SearchNode<S, A> node = stack.pop();
      if (node.f() > bound || node.f() >= work.bestCost()) {
        leastCutOff = Math.min(leastCutOff, node.f());
      } else if (!work.offer(node)) {
        work.expand(node).forEach(stack::push);
        work.holding(stack.size() + node.depth() + 1, stack.size());
      }
      if (stack.isEmpty()) {
        work.proveNoneBelow(leastCutOff);
      }
      return true;
    }
  }
}
