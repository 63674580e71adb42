package dev.wend.problems.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTextTest {
  private static final Board BOARD = Board.of(new Shape(3, 3), 2, 8, 3, 1, 6, 4, 7, 0, 5);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 8 3 1 6 4 7 _ 5",
        "283 164 7_5",
        "283164705",
        "2.0 8.0 3.0 1.0 6.0 4.0 7.0 0.0 5.0",
        "283/164/705",
        "2,8,3 / 1,6,4 / 7,0,5",
        " [2, 8, 3, 1, 6, 4, 7, 0, 5] ",
        "2\t8\t3\r\n1\t6\t4\r\n7\t_\t5\r\n"
      })
  void readsABoardHoweverItIsTyped(String text) {
    assertThat(Board.parse(text)).isEqualTo(BOARD);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ':',
      value = {
        "1 2 3 3 : tile 3 appears twice, and the blank (_ or 0) is missing",
        "1 2 4 _ : tile 4 does not belong on a 2x2 board, and tile 3 is missing",
        "1 2 x _ : is not a tile",
        "1 2 3 4 5 _ : do not make a square",
        "1 2 3 / 4 _ : rows differ",
        "1 2 3 99999999999 : is not a tile"
      })
  void saysWhatIsWrongWithABoard(String text, String message) {
    assertThatThrownBy(() -> Board.parse(text))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void makesTheNamedGoalsOnAnyRectangle() {
    assertThat(Board.spiral(new Shape(3, 4))).hasToString("1 2 3 4 10 11 _ 5 9 8 7 6");
    assertThat(Board.blankLast(new Shape(2, 3))).isEqualTo(Board.parse("123 45_"));
    assertThat(Board.blankFirst(new Shape(3, 2)))
        .isEqualTo(Board.parse("0 1 2 3 4 5", Shape.parse("3X2")));
    assertThatThrownBy(() -> Shape.parse("99999x99999")).hasMessageContaining("at most 1024 cells");
  }

  @Test
  void readsAFileAsPeopleSaveIt() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("boards.csv"),
            "\uFEFFЗадачи 2026\r\n\r\nn;a;b;c\r\n7;2;8;3;1;6;4;7;0;5\r\n;;;\r\n283 164 7_5 # again\r\n");
    assertThat(BoardFile.read(file, null)).containsExactly(BOARD, BOARD);
  }

  @Test
  void doesNotTakeALabelledFirstBoardForATitle() throws IOException {
    Path file = Files.writeString(folder.resolve("boards.csv"), "classic,2,8,3,1,6,4,7,0,5\n");
    assertThat(BoardFile.read(file, null)).containsExactly(BOARD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#N/A", "#DIV/0!", "#NAME?"})
  void aSpreadsheetsErrorIsNoComment(String cell) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("boards.csv"), cell + ",8,3,1,6,4,7,0,5\n2,8,3,1,6,4,7,0,5\n");
    assertThatThrownBy(() -> BoardFile.read(file, null))
        .hasMessageContainingAll("line 1", "is not a tile");
  }

  @Test
  void namesTheLineOfABadBoardEvenIfItIsTheFirst() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("boards.txt"), "# boards\n2 8 3 l 6 4 7 0 5\n2 8 3 1 6 4 7 0 5\n");
    assertThatThrownBy(() -> BoardFile.read(file, null))
        .hasMessageContainingAll("boards.txt, line 2", "'l' is not a tile");
  }
}
