package dev.wend.problems.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.form.Packing;
import dev.wend.form.Ranking;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardRankingTest {
  @ParameterizedTest
  @ValueSource(strings = {"2x2", "3x3", "3x4", "4x3", "2x7", "5x3", "2x8", "4x4"})
  void everyRankIsABoardThatTheStartReaches(String size) {
    Random random = new Random(1);
    Board start = Tiles.random(Board.spiral(Shape.parse(size)), random);
    Packing<Board> packing = Tiles.of(start, start).packing().orElseThrow();
    Ranking ranking = packing.ranking().orElseThrow();
    long[] words = new long[1];
    for (int i = 0; i < 500; i++) {
      long rank =
          i < 10 ? i : i < 20 ? ranking.size() - 1 - i % 10 : random.nextLong(ranking.size());
      ranking.unrank(rank, words);
      assertThat(ranking.rank(words)).isEqualTo(rank);
      assertThat(Parity.obstacle(start, packing.unpack(words))).isEmpty();
    }
  }
}
