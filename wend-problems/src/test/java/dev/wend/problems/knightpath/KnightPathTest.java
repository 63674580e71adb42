package dev.wend.problems.knightpath;

import static dev.wend.problems.Answers.UNSOLVABLE;
import static dev.wend.problems.Answers.assertRefused;
import static dev.wend.problems.Answers.fewestMoves;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Search;
import dev.wend.problems.ProblemContract;
import dev.wend.problems.chess.Board;
import dev.wend.problems.chess.Square;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KnightPathTest {
  private static KnightPath path(String size, String from, String to, String holes) {
    return new KnightPath(
        Board.parse(size), Square.parse(from), Square.parse(to), Square.parseAll(holes));
  }

  @Test
  void solvesTheKnownInstances() {
    assertThat(fewestMoves(path("8", "a1", "h8", ""))).isEqualTo(6);
    assertThat(fewestMoves(path("8", "a1", "b2", ""))).isEqualTo(4);
    assertThat(path("8", "a1", "h8", "b3,c2").whyUnsolvable())
        .contains("the knight cannot move from a1");
    assertThat(fewestMoves(path("2x9", "a1", "b1", ""))).isEqualTo(UNSOLVABLE);
  }

  @Test
  void crossesAHugeBoardWithoutStraying() {
    KnightPath path = path("1000", "a1", "1000,1000", "");
    assertThat(fewestMoves(Search.aStar().nodeLimit(5000), path)).isEqualTo(666);
    assertThat(path.draw(new Square(500, 500))).hasLineCount(22).contains(" N ");
  }

  @Test
  void estimateIsExactFarFromTheEdges() {
    KnightPath path = path("25", "a1", "m13", "");
    ProblemContract.check(path).andExactHeuristic();
  }

  @Test
  void randomBoardsKeepTheContract() {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      Board board = new Board(1 + random.nextInt(7), 1 + random.nextInt(7));
      ProblemContract.check(KnightPath.random(board, random)).andParser(Square::parse);
      ProblemContract.check(
          new KnightPath(board, board.randomSquare(random), board.randomSquare(random), List.of()));
    }
  }

  @Test
  void filesGoOnAfterZ() {
    assertThat(Square.parse(" AA 10")).isEqualTo(new Square(26, 9)).hasToString("aa10");
    assertThat(new Square(999, 999)).hasToString("all1000");
  }

  @Test
  void refusesImpossibleSettings() {
    assertRefused("i9 is off the 8x8 board", () -> path("8", "a1", "i9", ""));
    assertRefused("a0 is off", () -> path("8", "a1", "h8", "a0"));
    assertRefused("a hole", () -> path("8", "a1", "h8", "a1"));
    assertRefused("Latin letter", () -> Square.parse("а1"));
    assertRefused("rows", () -> Board.parse("0"));
  }
}
