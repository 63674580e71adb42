package dev.wend.benchmarks;

import dev.wend.problems.tiles.Slide;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Search as a careful student writes it, with the collections of the JDK. */
final class Textbook {
  private record Node(Puzzle state, @Nullable Node parent, int g, int f) {}

  private Textbook() {}

  static int breadthFirst(Puzzle start) {
    Set<Puzzle> seen = new HashSet<>(List.of(start));
    Queue<Node> frontier = new ArrayDeque<>(List.of(new Node(start, null, 0, 0)));
    while (true) {
      Node node = frontier.remove();
      if (node.state().isSolved()) {
        return node.g();
      }
      for (Slide slide : Puzzle.SLIDES) {
        if (node.state().allows(slide)) {
          Puzzle next = node.state().after(slide);
          if (seen.add(next)) {
            frontier.add(new Node(next, node, node.g() + 1, 0));
          }
        }
      }
    }
  }

  /** Breadth-first search with no goal, and so with no parents. Returns the states reached. */
  static int explore(Puzzle start) {
    Set<Puzzle> seen = new HashSet<>(List.of(start));
    Queue<Puzzle> frontier = new ArrayDeque<>(seen);
    while (!frontier.isEmpty()) {
      Puzzle state = frontier.remove();
      for (Slide slide : Puzzle.SLIDES) {
        if (state.allows(slide)) {
          Puzzle next = state.after(slide);
          if (seen.add(next)) {
            frontier.add(next);
          }
        }
      }
    }
    return seen.size();
  }

  static int aStar(Puzzle start) {
    Node root = new Node(start, null, 0, start.manhattan());
    Map<Puzzle, Node> best = new HashMap<>(Map.of(start, root));
    Queue<Node> frontier =
        new PriorityQueue<>((a, b) -> a.f() != b.f() ? a.f() - b.f() : b.g() - a.g());
    frontier.add(root);
    while (true) {
      Node node = frontier.remove();
      if (node.state().isSolved()) {
        return node.g();
      }
      if (Objects.requireNonNull(best.get(node.state())).g() < node.g()) {
        continue;
      }
      for (Slide slide : Puzzle.SLIDES) {
        if (node.state().allows(slide)) {
          Puzzle next = node.state().after(slide);
          Node known = best.get(next);
          if (known == null || node.g() + 1 < known.g()) {
            Node child = new Node(next, node, node.g() + 1, node.g() + 1 + next.manhattan());
            best.put(next, child);
            frontier.add(child);
          }
        }
      }
    }
  }
}
