package dev.wend.spark.breadth;

import dev.wend.engine.layer.KeyBlock;
import dev.wend.engine.layer.Tally;
import dev.wend.explore.Census;
import java.io.Serializable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What expanding some states of a layer has shown. */
final class Visit implements Serializable {
  private static final long serialVersionUID = 1;

  final Tally tally = new Tally();

  /** The least cost of a move. */
  double cheapestMove = Double.POSITIVE_INFINITY;

  /** The least key of a goal. */
  long @Nullable [] goal;

  /** The least few keys. */
  long[][] firstKeys = {};

  void add(Visit other) {
    tally.add(other.tally);
    cheapestMove = Math.min(cheapestMove, other.cheapestMove);
    if (goal == null || (other.goal != null && KeyBlock.compare(other.goal, goal) < 0)) {
      goal = other.goal;
    }
    firstKeys =
        Stream.concat(Stream.of(firstKeys), Stream.of(other.firstKeys))
            .sorted(KeyBlock::compare)
            .limit(Census.MOST_HARDEST)
            .toArray(long[][]::new);
  }
}
