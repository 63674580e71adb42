package dev.wend;

import static dev.wend.MethodContractTest.essence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.SeededGraph.Edge;
import dev.wend.extend.Algorithm;
import dev.wend.extend.SearchNode;
import dev.wend.extend.Workspace;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The methods whose nodes are objects do the same on packed moves as on plain states. */
class PackedNodesTest {
  private static final List<SeededGraph> GRAPHS =
      IntStream.range(0, 200).mapToObj(SeededGraph::new).toList();

  static Stream<Named<Search>> methods() {
    Search own = Search.of(OwnMethods.Deepening::new);
    return Stream.concat(
        LocalContractTest.methods(),
        Stream.of(
            Named.of("rbfs", Search.recursiveBestFirst()),
            Named.of("an algorithm", own.duplicates(Duplicates.PATH)),
            Named.of(
                "an algorithm that may go round",
                own.duplicates(Duplicates.PARENT).depthLimit(4))));
  }

  /** The state is in the last word. Only the moves to even states come with their estimates. */
  private static Problem<Integer, Edge> packed(SeededGraph graph, int width) {
    Packing<Integer> packing =
        new Packing<>() {
          @Override
          public int words() {
            return width;
          }

          @Override
          public void pack(Integer state, long[] words) {
            words[width - 1] = state;
          }

          @Override
          public Integer unpack(long[] words) {
            return (int) words[width - 1];
          }
        };
    PackedMoves moves =
        new PackedMoves() {
          @Override
          public boolean isGoal(long[] state) {
            return graph.isGoal(packing.unpack(state));
          }

          @Override
          public void successors(long[] state, double estimate, Out out) {
            graph.successors(
                packing.unpack(state),
                (edge, to, cost) -> {
                  packing.pack(to, state);
                  out.add(state, cost, to % 2 == 0 ? graph.heuristic().estimate(to) : Double.NaN);
                });
          }
        };
    return graph.withPacking(packing, () -> moves);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void givesTheSameResultAndCounts(Search search) {
    for (SeededGraph graph : GRAPHS) {
      assertThat(essence(search.solve(packed(graph, 1 + (int) graph.seed % 3))))
          .as("%s", graph)
          .isEqualTo(essence(search.solve(graph)));
    }
  }

  /** Notes the state and action of each node to depth 3. */
  private static Search noting(List<String> notes) {
    return Search.of(
            new Algorithm() {
              @Override
              public <S, A> Algorithm.Steps begin(Workspace<S, A> work) {
                Deque<SearchNode<S, A>> stack = new ArrayDeque<>(work.starts());
                return () -> {
                  SearchNode<S, A> node = stack.pop();
                  notes.add(node + " by " + node.action() + " from " + node.parent());
                  work.expand(node).forEach(stack::push);
                  return !stack.isEmpty();
                };
              }
            })
        .depthLimit(3);
  }

  @Test
  void anAlgorithmSeesPlainStatesAndActions() {
    for (SeededGraph graph : GRAPHS) {
      List<String> onPlain = new ArrayList<>();
      List<String> onPacked = new ArrayList<>();
      noting(onPlain).solve(graph);
      noting(onPacked).solve(packed(graph, 2));
      assertThat(onPacked).as("%s", graph).isEqualTo(onPlain);
    }
  }

  @Test
  void aClimbThatComparesNoStatesStillCatchesOneThatChanges() {
    Problem<List<Integer>, String> changing =
        Problem.<List<Integer>>from(new ArrayList<>())
            .operator("grow", s -> s.add(1), s -> s)
            .goal(s -> s.size() == 5)
            .withHeuristic(s -> 5 - s.size());
    assertThatThrownBy(() -> Search.hillClimbing().solve(changing))
        .hasMessageContaining("changed the state");
  }
}
