package dev.wend.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wend.Heuristic;
import dev.wend.Problem;
import dev.wend.Reversal;
import dev.wend.Search;
import dev.wend.lab.chart.Chart;
import dev.wend.lab.sheet.Sheets;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyTest {
  /** Each number n leads to 2n and 2n + 1, for ever. */
  private static final Problem<Integer, String> TREE =
      Problem.from(1)
          .operator("left", n -> true, n -> 2 * n)
          .operator("right", n -> true, n -> 2 * n + 1)
          .goal(n -> n == 4095);

  private static final Problem<Integer, String> REVERSIBLE =
      TREE.withReversal(
          Reversal.of(
              List.of(4095),
              (n, out) -> {
                if (n > 1) {
                  out.add(n % 2 == 0 ? "left" : "right", n / 2);
                }
              }));

  private static final Contender<Integer, String> BFS = Contender.of("bfs", Search.breadthFirst());

  @Test
  void aContenderThatGoesWrongCostsOnlyItsOwnTrial() {
    List<Trial<Integer, String>> trials =
        new Comparison()
            .run(
                TREE,
                List.of(
                    Contender.of("both ends", Search.bidirectional()),
                    Contender.of("astar", Search.aStar(), "broken", n -> List.of(0, 0).get(n)),
                    Contender.of("brief", Search.breadthFirst().nodeLimit(5)),
                    BFS));

    assertThat(trials)
        .extracting(Trial::outcome)
        .containsExactly("unsupported", "failed", "node limit", "solved");
    assertThat(trials.get(3).cost()).contains(11.0);
    assertThat(trials.get(3).statistics().orElseThrow().expanded())
        .isEqualTo(Search.breadthFirst().solve(TREE).statistics().expanded());
  }

  @Test
  void blindMethodsAreCrossedWithNoHeuristic() {
    Map<String, Search> methods =
        new TreeMap<>(Map.of("bfs", Search.breadthFirst(), "astar", Search.aStar()));
    Map<String, Heuristic<Integer>> heuristics = new TreeMap<>(Map.of("x", n -> 0, "y", n -> 1));

    assertThat(Contender.crossing(methods, heuristics))
        .extracting(each -> each.label().toString())
        .containsExactly("astar, x", "astar, y", "bfs");
  }

  @Test
  void aContenderAtItsLimitGoesNoDeeperAndAnEmptyDepthIsReported() {
    Growth growth =
        DepthStudy.at(List.of(12, 2, 8, 9))
            .run(REVERSIBLE, List.of(Contender.of("brief", Search.breadthFirst().nodeLimit(50))));

    assertThat(growth.rows())
        .extracting(row -> row.depth() + " " + row.status())
        .containsExactly("2 measured", "8 limited", "9 not-run", "12 no-instance");
    assertThat(growth.rows().get(3).note().orElseThrow()).contains("the deepest lies at 11");
  }

  @Test
  void theGrowthOfABinaryTreeIsPredicted() {
    Growth growth = DepthStudy.at(List.of(5, 6, 7, 8)).run(REVERSIBLE, List.of(BFS));
    double actual = (double) Search.breadthFirst().solve(REVERSIBLE).statistics().generated();

    assertThat(growth.theory().branching()).isCloseTo(2, within(0.001));
    assertThat(growth.predict(11).get(0).generated()).isCloseTo(actual, within(actual * 0.05));
  }

  @Test
  void aStopKeepsTheRowsSoFar() {
    List<DepthRow> seen = new ArrayList<>();
    Growth growth =
        new DepthStudy(List.of(1, 2, 3), 1, 0, () -> seen.size() == 2)
            .run(REVERSIBLE, List.of(BFS), seen::add);

    assertThat(growth.rows()).isEqualTo(seen).extracting(DepthRow::depth).containsExactly(1, 2);
  }

  @Test
  void usersTextStaysTextInEverySheet() {
    Trial<Integer, String> trial =
        new Trial<>(
            Optional.of("=1+1"),
            new Label("a|<b>,\"c\"", Optional.empty()),
            Optional.of(Search.breadthFirst().solve(TREE)),
            Optional.empty(),
            1,
            Optional.empty());
    StringWriter csv = new StringWriter();
    StringWriter markdown = new StringWriter();
    Sheets.csv(Trial.COLUMNS, csv).accept(trial);
    Sheets.markdown(Trial.COLUMNS, markdown).accept(trial);

    assertThat(csv.toString()).contains("\n'=1+1,\"a|<b>,\"\"c\"\"\",,solved,optimal,11,11,");
    assertThat(markdown.toString()).contains("| a\\|\\<b\\>,\"c\" |").hasLineCount(3);
  }

  @Test
  void chartsAreDrawnOrElseTheLackOfFontsIsNamed(@TempDir Path folder) throws Exception {
    String name = "<b>&Привет\u0001";
    List<Contender<Integer, String>> contenders =
        List.of(Contender.of(name, Search.breadthFirst()));
    Totals totals = new Totals();
    new Comparison().run(TREE, contenders).forEach(totals);
    Growth growth = DepthStudy.at(List.of(0, 3, 6)).run(REVERSIBLE, contenders);
    Path svg = folder.resolve("chart.SVG");
    Path png = folder.resolve("chart.png");
    if (!Chart.hasFonts()) {
      assertThatThrownBy(() -> Chart.check(svg)).hasMessageContaining("no fonts");
      return;
    }
    for (Chart chart :
        List.of(Chart.of("Bars", totals), Chart.of("Lines", growth, List.of(Measure.values())))) {
      chart.write(svg);
      chart.write(png);
      var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();

      assertThat(Files.readString(svg)).doesNotContain("DOCTYPE");
      assertThat(parser.parse(svg.toFile()).getDocumentElement().getTextContent())
          .contains("<b>&Привет", "States expanded");
      assertThat(ImageIO.read(png.toFile()).getWidth()).isGreaterThan(1000);
    }
  }
}
