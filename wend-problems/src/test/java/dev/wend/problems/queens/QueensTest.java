package dev.wend.problems.queens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Reason;
import dev.wend.Result;
import dev.wend.Search;
import dev.wend.Solutions;
import dev.wend.local.Candidate;
import dev.wend.local.Climbing;
import dev.wend.problems.Allocation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueensTest {

  private static void assertSolves(Queens queens, Plan<Placement, QueenMove> plan) {
    assertThat(plan.length()).isEqualTo(queens.size());
    assertLegal(plan);
  }

  private static void assertLegal(Plan<Placement, QueenMove> plan) {
    int[] columns = plan.end().columns();
    for (int slope = -1; slope <= 1; slope++) {
      BitSet lines = new BitSet();
      for (int row = 0; row < columns.length; row++) {
        lines.set(columns[row] + slope * row + columns.length);
      }
      assertThat(lines.cardinality()).isEqualTo(columns.length);
    }
    assertThat(plan.actions())
        .isEqualTo(
            IntStream.range(0, columns.length)
                .mapToObj(row -> new QueenMove.Place(row, columns[row]))
                .toList());
  }

  @ParameterizedTest
  @CsvSource({"1,1", "2,0", "3,0", "4,2", "6,4", "8,92", "10,724", "12,14200"})
  void countsTheKnownSolutions(int size, long count) {
    assertThat(Solutions.all(new Queens(size)).finish().count()).isEqualTo(count);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void onlyExhaustionProvesThatThereIsNoSolution(int size) {
    assertThat(Search.backtracking().solve(new Queens(size))).isInstanceOf(Result.Unsolvable.class);
    var stuck =
        (Result.Undecided<Placement, QueenMove>)
            Search.enforcedHillClimbing().solve(new Queens(size));
    assertThat(stuck.reason()).isEqualTo(Reason.STUCK);
    assertLegal(stuck.closest());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 33, 64})
  void theCursorAgreesWithThePlainForm(int size) {
    Queens queens = new Queens(size);
    // Sorting the moves, even into the same order, leaves only the plain form.
    Problem<Placement, QueenMove> plain =
        queens.withMoveOrder(Comparator.comparingInt(move -> ((QueenMove.Place) move).column()));
    for (Search search : List.of(Search.backtracking(), Search.idaStar())) {
      assertThat(search.nodeLimit(3000).solve(queens))
          .usingRecursiveComparison()
          .ignoringFields("statistics.elapsed")
          .isEqualTo(search.nodeLimit(3000).solve(plain));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 6, 8, 30, 100})
  void localMethodsFindALegalPlan(int size) {
    Queens queens = new Queens(size);
    for (Search search :
        List.of(
            Search.annealing(),
            Search.genetic(),
            Search.hillClimbing(Climbing.PLAIN.withBacktrack(true)),
            Search.steepestAscent(Climbing.PLAIN.withSideways(20).withRestarts(100)))) {
      for (int seed = 0; seed < 5; seed++) {
        Result<Placement, QueenMove> result = search.seed(seed).solve(queens);
        assertSolves(queens, result.orElseThrow());
        assertThat(result.isOptimal()).isTrue();
      }
    }
  }

  @Test
  void aHugeBoardIsClimbedComparedAndShownBriefly() {
    Queens queens = new Queens(100_000);
    Plan<Placement, QueenMove> plan = Search.hillClimbing().solve(queens).orElseThrow();
    assertSolves(queens, plan);
    assertThat(plan.end()).isEqualTo(Placement.of(plan.end().columns(), queens.size()));
    assertThat(queens.describe(plan.end())).startsWith("100000 queens").hasSizeLessThan(80);
    assertThat(queens.draw(plan.end())).hasLineCount(22).endsWith("and 99800 more");
  }

  @Test
  void aFullBoardKeepsItsCountsThroughMovesAndCrossings() {
    SplittableRandom random = new SplittableRandom(1);
    for (int size = 2; size < 14; size++) {
      FullBoard board = FullBoard.shuffled(size, random);
      for (int step = 0; step < 200; step++) {
        if (board.isSolution() || step % 20 == 0) {
          board.cross(FullBoard.shuffled(size, random), FullBoard.shuffled(size, random), random);
        } else {
          long move = board.randomMove(random);
          double expected = board.value() + board.change(move);
          board.apply(move);
          assertThat(board.value()).isEqualTo(expected);
        }
        assertCounts(board);
      }
    }
  }

  private static void assertCounts(FullBoard board) {
    int[] columns = board.state().columns();
    List<QueenMove> expectedMoves = new ArrayList<>();
    long attacks = 0;
    for (int row = 0; row < columns.length; row++) {
      long before = attacks;
      for (int other = 0; other < columns.length; other++) {
        if (other != row && Math.abs(columns[row] - columns[other]) == Math.abs(row - other)) {
          attacks++;
        }
      }
      for (int down = 1; attacks > before && down < columns.length; down++) {
        int other = (row + down) % columns.length;
        if (!expectedMoves.contains(new QueenMove.Swap(other, row))) {
          expectedMoves.add(new QueenMove.Swap(row, other));
        }
      }
    }
    List<QueenMove> moves = new ArrayList<>();
    for (long move = board.nextMove(Candidate.NO_MOVE); move >= 0; move = board.nextMove(move)) {
      moves.add(board.action(move));
    }
    assertThat(columns).doesNotHaveDuplicates();
    assertThat(2 * board.value()).isEqualTo((double) attacks);
    assertThat(moves).isEqualTo(expectedMoves);
    assertThat(board.fingerprint()).isEqualTo(board.copy().fingerprint());
  }

  @Test
  void ratesAnEarlyQueenWithoutLayingOutARow() {
    Queens queens = new Queens(Queens.MAX_SIZE);
    Placement one = Placement.EMPTY.with(0);

    assertThat(queens.heuristic().estimate(one)).isEqualTo(Queens.MAX_SIZE - 1);
    assertThat(Allocation.bytesDuring(() -> queens.heuristic().estimate(one)))
        .isLessThan(Queens.MAX_SIZE);
  }

  @Test
  void namesItsMovesAndDrawsItsBoards() {
    Queens queens = new Queens(4);
    Plan<Placement, QueenMove> plan = Search.backtracking().solve(queens).orElseThrow();
    assertThat(plan.actions().get(0)).hasToString("queen to row 1, column 2");
    assertThat(queens.describe(plan.end())).isEqualTo("2 4 1 3");
    assertThat(queens.draw(plan.states().get(2))).isEqualTo(". Q . .\n. . . Q\n. . . .\n. . . .");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -1, Queens.MAX_SIZE + 1})
  void refusesAnImpossibleSize(int size) {
    assertThatThrownBy(() -> new Queens(size)).hasMessageContaining("from 1 to 10000000");
  }
}
