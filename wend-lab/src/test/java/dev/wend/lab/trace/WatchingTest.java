package dev.wend.lab.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Problem;
import dev.wend.Search;
import dev.wend.Successors;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchingTest {
  /** The direct road to B is dearer than the one through A. */
  private static final Problem<String, String> ROADS =
      new Problem<>() {
        @Override
        public String start() {
          return "S";
        }

        @Override
        public boolean isGoal(String state) {
          return state.equals("G");
        }

        @Override
        public void successors(String state, Successors<String, String> out) {
          if (state.equals("S")) {
            out.add("to A", "A", 1);
            out.add("to B", "B", 5);
          } else if (state.equals("A")) {
            out.add("to S", "S", 1);
            out.add("to B", "B", 1.5);
          } else {
            out.add("to G", "G", 1);
          }
        }
      };

  private static final Problem<Integer, String> LONG_ROAD =
      Problem.from(0).operator("on", n -> true, n -> n + 1).goal(n -> n == 5000);

  @Test
  void traceTellsEachSuccessorsFateThenTheFrontierAndClosedSet() {
    List<String> lines = new ArrayList<>();
    Search.uniformCost().solve(ROADS, new TextTrace<>(ROADS, lines::add));
    assertThat(lines)
        .containsSequence(
            "Step 2: take [A]  g=1 h=0 f=1",
            "  to S   -> [S]  g=2 h=0 f=2  repeat",
            "  to B   -> [B]  g=2.5 h=0 f=2.5  cheaper: it takes the new parent",
            "  frontier (1):    [B] f=2.5",
            "  closed (2):      [S] [A]")
        .contains("Step 4: take [G]  g=3.5 h=0 f=3.5  GOAL");
  }

  @Test
  void traceStopsAtItsCapAndTheSearchGoesOn() {
    List<String> lines = new ArrayList<>();
    var result = Search.breadthFirst().solve(LONG_ROAD, new TextTrace<>(LONG_ROAD, lines::add, 3));
    assertThat(lines).filteredOn(line -> line.startsWith("Step")).hasSize(3);
    assertThat(lines).last().asString().contains("stops after 3 steps");
    assertThat(result.orElseThrow().length()).isEqualTo(5000);
  }

  @Test
  void treeNumbersNodesAsTakenAndMarksTheCheaperPath() {
    GraphvizTree<String, String> tree = new GraphvizTree<>(ROADS);
    Search.uniformCost().solve(ROADS, tree);
    assertThat(
            tree.toDot().lines().filter(line -> line.contains("penwidth") && line.contains("g=")))
        .extracting(line -> line.split("\"", -1)[1].split("\\\\ng=", -1)[0])
        .containsExactly("#1\\nS", "#2\\nA", "#3 cheaper\\nB", "#4\\nG");
    assertThat(tree.toDot()).contains("replaced\\nB\\ng=5");
  }

  @Test
  void treeStopsAtItsCapAndSaysSo() {
    GraphvizTree<Integer, String> tree = new GraphvizTree<>(LONG_ROAD, 10);
    assertThat(Search.breadthFirst().solve(LONG_ROAD, tree).isOptimal()).isTrue();
    assertThat(tree.toDot())
        .contains("Only the first 10 nodes")
        .contains("n9 ")
        .doesNotContain("n10 ");
  }

  @Test
  void treeKeepsUsersTextAsText() {
    Problem<String, String> odd =
        Problem.from("a\"]; \\N &lt;")
            .operator("\"go\"\n", s -> true, s -> "Москва")
            .goal("Москва"::equals);
    GraphvizTree<String, String> tree = new GraphvizTree<>(odd);
    Search.breadthFirst().solve(odd, tree);
    assertThat(tree.toDot()).contains("a\\\"]; \\\\N &amp;lt;", "\" \\\"go\\\" \"", "Москва");
  }
}
