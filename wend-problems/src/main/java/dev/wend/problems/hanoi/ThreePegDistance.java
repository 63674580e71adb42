package dev.wend.problems.hanoi;

/** The exact number of moves that gather the disks on one of three pegs. */
record ThreePegDistance(Layout layout, int peg) implements WordHeuristic {

  /** A misplaced disk moves once, when all the smaller ones stand on the third peg. */
  @Override
  public long movesFrom(long state) {
    long moves = 0;
    int wanted = peg;
    for (int disk = layout.disks - 1; disk >= 0; disk--) {
      int actual = layout.pegOf(state, disk);
      if (actual != wanted) {
        moves += 1L << disk;
        wanted = 3 - wanted - actual;
      }
    }
    return moves;
  }
}
