package dev.wend.engine.local;

/** The numbers of the moves that have not been tried. The lowest is at first in the last place. */
final class Untried {
  private int[] moves = new int[4];
  private int count;

  /** Makes these the moves from 0 to {@code all - 1}. */
  void reset(int all) {
    if (moves.length < all) {
      moves = new int[2 * all];
    }
    for (count = 0; count < all; count++) {
      moves[count] = all - 1 - count;
    }
  }

  int count() {
    return count;
  }

  int take(int place) {
    int move = moves[place];
    moves[place] = moves[--count];
    return move;
  }
}
