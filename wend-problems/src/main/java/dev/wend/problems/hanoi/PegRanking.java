package dev.wend.problems.hanoi;

import dev.wend.form.Ranking;
import java.util.Optional;

/** Reads the disks' pegs as the digits of a number. */
record PegRanking(Layout layout, long size) implements Ranking {

  /** The ranking, unless there are more states than a {@code long} can count. */
  static Optional<Ranking> of(Layout layout) {
    long size = 1;
    for (int disk = 0; disk < layout.disks; disk++) {
      if (size > Long.MAX_VALUE / layout.pegs) {
        return Optional.empty();
      }
      size *= layout.pegs;
    }
    boolean fieldsAreFull = layout.pegs == 1 << layout.bits;
    return Optional.of(fieldsAreFull ? Ranking.ofWord(size) : new PegRanking(layout, size));
  }

  @Override
  public long rank(long[] state) {
    long rank = 0;
    for (int disk = layout.disks - 1; disk >= 0; disk--) {
      rank = rank * layout.pegs + layout.pegOf(state[0], disk);
    }
    return rank;
  }

  @Override
  public void unrank(long rank, long[] state) {
    long word = 0;
    long rest = rank;
    for (int disk = 0; disk < layout.disks; disk++, rest /= layout.pegs) {
      word = layout.withDiskOn(word, disk, (int) (rest % layout.pegs));
    }
    state[0] = word;
  }
}
