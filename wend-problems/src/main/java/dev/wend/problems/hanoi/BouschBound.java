package dev.wend.problems.hanoi;

import dev.wend.Heuristic;

/**
 * A lower bound for four pegs, from Bousch's proof that the Frame-Stewart count is the least. The
 * largest misplaced disk must move; before its first move the smaller disks must leave its peg and
 * one more, and after its last they must gather from two pegs. The theorem bounds both jobs.
 */
record BouschBound(Layout layout, int peg) implements Heuristic<Hanoi.State> {

  @Override
  public double estimate(Hanoi.State state) {
    int largest = layout.disks - 1;
    while (largest >= 0 && layout.pegOf(state.pegs(), largest) == peg) {
      largest--;
    }
    if (largest < 0) {
      return 0;
    }
    long above = 0;
    for (int disk = 0; disk < largest; disk++) {
      if (layout.pegOf(state.pegs(), disk) == layout.pegOf(state.pegs(), largest)) {
        above |= 1L << disk;
      }
    }
    return movesToClear(above) + 1 + movesToClear((1L << largest) - 1);
  }

  /** Bousch's Ψ: it takes at least this many moves to empty a peg of these disks, and another. */
  private static int movesToClear(long disks) {
    int bound = 0;
    for (int cap = 0; cap <= triangularRoot(Long.SIZE - Long.numberOfLeadingZeros(disks)); cap++) {
      int moves = (1 - cap) * (1 << cap) - 1;
      for (long rest = disks; rest != 0; rest &= rest - 1) {
        moves += 1 << Math.min(triangularRoot(Long.numberOfTrailingZeros(rest)), cap);
      }
      bound = Math.max(bound, moves);
    }
    return bound;
  }

  /** The greatest k for which 1 + 2 + ... + k is at most n. */
  private static int triangularRoot(int n) {
    return ((int) Math.sqrt(8 * n + 1) - 1) / 2;
  }
}
