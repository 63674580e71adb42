package dev.wend.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Direction;
import dev.wend.Problem;
import dev.wend.Search;
import dev.wend.problems.blocks.Blocks;
import dev.wend.problems.chess.Board;
import dev.wend.problems.chess.Square;
import dev.wend.problems.coins.Coins;
import dev.wend.problems.couples.Couples;
import dev.wend.problems.discs.Discs;
import dev.wend.problems.farmer.Farmer;
import dev.wend.problems.hanoi.Hanoi;
import dev.wend.problems.jugs.Jugs;
import dev.wend.problems.knightpath.KnightPath;
import dev.wend.problems.missionaries.Missionaries;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryMethodTest {
  private static final long MOST_NODES = 30_000_000;

  static Stream<Problem<?, ?>> classics() {
    String rings = "2 2 5 1 5 3 4 3/2 1 3 4 5 3 3 2/1 3 2 1 3 4 2 5/3 2 3 4 3 3 4 5";
    return Stream.of(
        Jugs.wanting("2,_", List.of(4, 3)),
        new Farmer(),
        new Missionaries(3, 2),
        new Couples(3, 2),
        new Hanoi(3, 3),
        new Coins(new Coins.State("HTH", 3)),
        new Discs(Discs.parseRings(rings), 12),
        new Blocks("EDA", "EDCBA"),
        new KnightPath(new Board(8, 8), Square.parse("a1"), Square.parse("h8"), List.of()));
  }

  @ParameterizedTest
  @MethodSource("classics")
  void optimalMethodsAgree(Problem<?, ?> problem) {
    int fewest = Answers.fewestMoves(problem);
    assertThat(
            List.of(
                Search.uniformCost(),
                Search.iterativeDeepening(),
                Search.idaStar(),
                Search.recursiveBestFirst(),
                Search.smaStar(),
                Search.branchAndBound(),
                Search.bidirectional(),
                Search.bidirectionalAStar(),
                Search.aStar().direction(Direction.BACKWARD)))
        .extracting(search -> Answers.fewestMoves(search.nodeLimit(MOST_NODES), problem))
        .containsOnly(fewest);
  }

  @ParameterizedTest
  @MethodSource("classics")
  <S, A> void otherCompleteMethodsFindALegalPlan(Problem<S, A> problem) {
    for (Search search : List.of(Search.depthFirst(), Search.backtracking(), Search.greedy())) {
      Answers.checkPlan(problem, search.nodeLimit(MOST_NODES).solve(problem).orElseThrow());
    }
  }
}
