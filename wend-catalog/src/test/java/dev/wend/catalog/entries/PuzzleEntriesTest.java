package dev.wend.catalog.entries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.Problem;
import dev.wend.Reason;
import dev.wend.Result;
import dev.wend.Search;
import dev.wend.catalog.Catalog;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.solve.Monitor;
import dev.wend.catalog.solve.Request;
import dev.wend.catalog.solve.Solver;
import dev.wend.problems.tiles.QuickPlans;
import dev.wend.problems.tiles.Tiles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleEntriesTest {
  static Stream<String> puzzles() {
    return Stream.of(
        "jugs",
        "farmer",
        "missionaries",
        "couples",
        "hanoi",
        "coins",
        "discs",
        "blocks",
        "knight-tour",
        "knight-path");
  }

  /** Reads options written as {@code name=value&name=value}. */
  private static Arguments arguments(String options) {
    return new Arguments(
        Arrays.stream(options.split("&", -1))
            .filter(option -> !option.isEmpty())
            .map(option -> option.split("=", 2))
            .collect(Collectors.toMap(option -> option[0], option -> List.of(option[1]))));
  }

  private static Instance<?, ?> instance(String puzzle, String options) {
    return Catalog.problem(puzzle).instances(arguments(options), new Seed(1)).get(0);
  }

  private static Result<?, ?> auto(String puzzle, String options) {
    return Solver.solve(instance(puzzle, options), Request.of(arguments(options))).result();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          jugs; ''; 6
          jugs; capacities=9,7&goal=3,_; 10
          jugs; capacities=5,2&start=5,0&amount=1; 3
          farmer; ''; 7
          missionaries; ''; 11
          missionaries; pairs=1000&boat=4; 1997
          missionaries; start=4M 4C boat | -&boat=3; 9
          couples; ''; 11
          couples; start=H1 W1 H2 W2 |; 5
          couples; pairs=12&boat=4; 21
          hanoi; ''; 7
          hanoi; disks=7&heuristic=misplaced; 127
          hanoi; disks=16&pegs=4; 161
          hanoi; disks=8&pegs=5; 23
          coins; ''; 3
          coins; coins=200&moves=5000; 5000
          couples; pairs=40&boat=4; 77
          discs; ''; 10
          discs; turn-center=true; 6
          blocks; ''; 4
          knight-tour; ''; 63
          knight-tour; size=100&from=c7&closed=true; 9999
          knight-path; ''; 6
          knight-path; to=b2; 4
          """)
  void autoProvesTheKnownOptimum(String puzzle, String options, int moves) {
    Result<?, ?> result = auto(puzzle, options);
    assertThat(result.isOptimal()).isTrue();
    assertThat(result.orElseThrow().length()).isEqualTo(moves);
  }

  @ParameterizedTest
  @ValueSource(strings = {"4x4", "3x5", "2x8"})
  void aLimitedRunOnTilesGivesAPlanThatABeamHasShortened(String size) {
    String options = "size=" + size + "&node-limit=2001";
    Tiles tiles = (Tiles) instance("tiles", options).problem();

    assertThat(auto("tiles", options).orElseThrow().length())
        .isLessThan(QuickPlans.lineByLine(tiles).length());
  }

  @Test
  void aCancellationEndsAnExpansionOfMillionsOfMoves() {
    Arguments arguments = arguments("pairs=10000000&boat=10000000");
    Monitor secondThoughts =
        new Monitor() {
          private int asked;

          @Override
          public boolean isCancelled() {
            return ++asked > 1;
          }
        };
    Result<?, ?> result =
        Solver.solve(
                Catalog.problem("missionaries").instances(arguments, new Seed(1)).get(0),
                Request.of(arguments),
                secondThoughts,
                null)
            .result();

    assertThat(((Result.Undecided<?, ?>) result).reason()).isEqualTo(Reason.CANCELLED);
    assertThat(result.statistics().stored()).isLessThan(10_000_000);
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void startsFromAStateAsItIsWritten(String puzzle) {
    Problem<?, ?> problem = instance(puzzle, "").problem();
    int length = auto(puzzle, "").orElseThrow().length();
    assertThat(auto(puzzle, "start=" + afterOneMove(problem)).orElseThrow().length())
        .isEqualTo(length - 1);
  }

  private static <S> String afterOneMove(Problem<S, ?> problem) {
    return problem.describe(Search.aStar().solve(problem).orElseThrow().states().get(1));
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void randomInstancesRepeatWithTheSeedAndOfferTheListedHeuristics(String puzzle) {
    Instance<?, ?> random = instance(puzzle, "random=true");
    assertThat(random.problem().start())
        .isEqualTo(instance(puzzle, "random=true").problem().start());
    assertThat(auto(puzzle, "random=true")).isNotInstanceOf(Result.Undecided.class);
    assertThat(random.heuristics())
        .filteredOn(name -> !name.equals(HeuristicEntry.ZERO.name()))
        .containsExactlyInAnyOrderElementsOf(
            Catalog.problem(puzzle).heuristics().stream().map(HeuristicEntry::name).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          jugs; start=5,0; --start
          jugs; amount=9; --amount
          missionaries; start=1M 2C | 2M 1C; --start
          couples; pairs=60&boat=30; --boat
          hanoi; disks=30&pegs=5; --disks
          hanoi; disks=4&start=2 1||; --disks
          coins; start=HTH in 2&moves=3; --moves
          discs; rings=1 2/3; --rings
          blocks; goal=AA; --goal
          knight-tour; size=5&from=f1; --from
          knight-path; holes=h8; --holes
          """)
  void badInputNamesTheOption(String puzzle, String options, String blamed) {
    assertThatThrownBy(() -> instance(puzzle, options)).hasMessageStartingWith(blamed + ": ");
  }
}
