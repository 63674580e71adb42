package dev.wend.problems.couples;

import java.util.ArrayList;
import java.util.List;

/**
 * Some of the people, as two sets of bits: bit 0 stands for the first couple.
 *
 * @param husbands the couples whose husband is in the party
 * @param wives the couples whose wife is in the party
 */
public record Party(long husbands, long wives) {

  /** No one at all. */
  static final Party NOBODY = new Party(0, 0);

  /** How many people there are. */
  public int size() {
    return Long.bitCount(husbands) + Long.bitCount(wives);
  }

  /** Whether no wife is with another's husband without her own. */
  public boolean isSafe() {
    return husbands == 0 || (wives & ~husbands) == 0;
  }

  /** This party after those of {@code others} who are in it have left and the rest have joined. */
  Party toggled(Party others) {
    return new Party(husbands ^ others.husbands, wives ^ others.wives);
  }

  /** The names, couple by couple: H1, W1, H2 and so on. */
  List<String> names() {
    List<String> names = new ArrayList<>();
    for (long rest = husbands | wives; rest != 0; rest &= rest - 1) {
      int couple = Long.numberOfTrailingZeros(rest);
      if ((husbands & (1L << couple)) != 0) {
        names.add("H" + (couple + 1));
      }
      if ((wives & (1L << couple)) != 0) {
        names.add("W" + (couple + 1));
      }
    }
    return names;
  }
}
