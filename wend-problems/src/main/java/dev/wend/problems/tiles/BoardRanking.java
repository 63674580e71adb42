package dev.wend.problems.tiles;

import dev.wend.form.Ranking;
import java.util.Optional;

/**
 * Numbers the boards that one board can reach, which are half of all, without gaps. A rank's first
 * digit is the blank's cell. Then comes each tile's place among those not yet used, in reading
 * order. The last two tiles need no digit, as parity settles their order.
 */
final class BoardRanking implements Ranking {
  private static final int MOST_CELLS = 16;
  private static final long EACH_NIBBLE = 0x1111111111111111L;

  /** Nibble {@code i} holds tile {@code i + 1}. */
  private static final long TILES = 0x0FEDCBA987654321L;

  /** A fraction in this many bits can be multiplied by any radix. */
  private static final int POINT = 59;

  private static final long FRACTION = (1L << POINT) - 1;

  private final int cells;
  private final long size;
  private final double fractionPerRank;

  /** For each cell of the blank, a bit with the parity of the tiles' inversions. */
  private final int parities;

  private BoardRanking(Board start) {
    Shape shape = start.shape();
    this.cells = shape.cells();
    long boards = 1;
    int inversions = 0;
    for (int cell = 0; cell < cells; cell++) {
      boards *= cell + 1;
      for (int later = cell + 1; later < cells; later++) {
        inversions += start.tile(later) != 0 && start.tile(later) < start.tile(cell) ? 1 : 0;
      }
    }
    int bits = 0;
    for (int blank = 0; blank < cells; blank++) {
      // A tile that changes rows passes all the tiles between its two cells.
      int passed = shape.rowsApart(blank, start.blank()) * (shape.columns() - 1);
      bits |= ((inversions + passed) & 1) << blank;
    }
    this.parities = bits;
    this.size = boards / 2;
    this.fractionPerRank = (double) (1L << POINT) / (double) size;
  }

  /** The ranking, if the board packs into one word and its tiles can pass each other. */
  static Optional<Ranking> of(Board start) {
    return start.shape().cells() > MOST_CELLS || start.shape().isLine()
        ? Optional.empty()
        : Optional.of(new BoardRanking(start));
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public long rank(long[] state) {
    int blank = BoardPacking.blankIn(state[0]);
    long tiles = without(state[0], blank);
    // Nibble t holds the place of tile t among the unused ones, until t is used.
    long places = 0xEDCBA98765432100L;
    long rank = blank;
    for (int radix = cells - 1; radix > 2; radix--) {
      int shift = (int) tiles << 2;
      rank = rank * radix + (places >>> shift & 0xF);
      places -= EACH_NIBBLE << 4 << shift;
      tiles >>>= 4;
    }
    return rank;
  }

  @Override
  public void unrank(long rank, long[] state) {
    // As a fraction of the size, a rank yields its digits to multiplication, sparing divisions.
    long fraction = ((long) (((double) rank + 0.5) * fractionPerRank)) * cells;
    int blank = (int) (fraction >>> POINT);
    int parity = parities >>> blank;
    long unused = TILES;
    long tiles = 0;
    int shift = 0;
    for (int radix = cells - 1; radix > 2; radix--, shift += 4) {
      fraction = (fraction & FRACTION) * radix;
      int place = (int) (fraction >>> POINT);
      tiles |= (long) BoardPacking.tileIn(unused, place) << shift;
      unused = without(unused, place);
      parity ^= place;
    }
    long lastTwo =
        BoardPacking.tileIn(unused, parity & 1) | BoardPacking.tileIn(unused, ~parity & 1) << 4;
    tiles |= lastTwo << shift;
    long before = (1L << (4 * blank)) - 1;
    state[0] = (tiles & before) | (tiles & ~before) << 4;
  }

  private static long without(long nibbles, int index) {
    long before = (1L << (4 * index)) - 1;
    return (nibbles & before) | (nibbles >>> 4 & ~before);
  }
}
