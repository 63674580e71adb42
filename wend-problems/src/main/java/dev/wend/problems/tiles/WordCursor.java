package dev.wend.problems.tiles;

/**
 * A board that fits in one word, sliding in place under the Manhattan distance. Like the tiles,
 * whatever is known of a cell takes four bits of a word, one for each slide of a blank in that
 * cell.
 */
final class WordCursor extends SlidingCursor {
  private static final int BITS = 4;

  private final BoardPacking packing;
  private final long slides;

  /** What a move changes in {@link #closer}, by tile, the blank's cell and slide. */
  private final long[] changes = new long[1 << 10];

  private long tiles;

  /** The slides that would bring a tile closer to home. */
  private long closer;

  /** The lowest bit of the blank's cell. */
  private int blank;

  private int distance;

  WordCursor(Board start, TileEstimate estimate) {
    super(start.shape(), BITS);
    int[] fitting = Slide.fitting(start.shape());
    long[] closerFrom = new long[fitting.length];
    long allSlides = 0;
    for (int cell = 0; cell < fitting.length; cell++) {
      allSlides |= (long) fitting[cell] << (BITS * cell);
    }
    slides = allSlides;
    int[] cellOfTile = start.cellsOfTiles();
    for (int tile = 1; tile < fitting.length; tile++) {
      for (int cell = 0; cell < fitting.length; cell++) {
        closerFrom[cell] = closerFrom(estimate, tile, cell);
      }
      closer |= closerFrom[cellOfTile[tile]];
      for (long rest = slides; rest != 0; rest &= rest - 1) {
        int slide = Long.numberOfTrailingZeros(rest);
        changes[tile << 6 | slide] =
            closerFrom[slide / BITS] ^ closerFrom[(slide + step(slide % BITS)) / BITS];
      }
    }
    packing = new BoardPacking(start.shape());
    long[] word = new long[1];
    packing.pack(start, word);
    tiles = word[0];
    blank = BITS * start.blank();
    distance = estimate.total(start.tiles());
  }

  /**
   * The slides, from the cells around {@code cell}, that would bring a tile there closer to home.
   */
  private long closerFrom(TileEstimate estimate, int tile, int cell) {
    long bits = 0;
    for (int move = 0; move < BITS; move++) {
      int neighbour = cell + step(move) / BITS;
      if (((slides >>> (BITS * cell + move)) & 1) != 0
          && estimate.price(tile, neighbour) < estimate.price(tile, cell)) {
        bits |= 1L << (BITS * neighbour + opposite(move));
      }
    }
    return bits;
  }

  @Override
  public long moves() {
    return (slides >>> blank) & 0xF;
  }

  @Override
  public long movesBelow(long moves, double limit) {
    return narrowed(moves, (int) (closer >>> blank), distance + 2, limit);
  }

  @Override
  public void apply(int move) {
    int from = blank + step(move);
    long tile = (tiles >>> from) & 0xF;
    distance += 1 - 2 * ((int) (closer >>> (blank + move)) & 1);
    closer ^= changes[((int) tile << 6 | (blank + move)) & (changes.length - 1)];
    tiles ^= (tile << from) ^ (tile << blank);
    blank = from;
  }

  @Override
  public void undo(int move) {
    apply(opposite(move));
  }

  @Override
  public boolean isGoal() {
    return distance == 0;
  }

  @Override
  public double estimate() {
    return distance;
  }

  @Override
  public Board state() {
    return packing.unpack(new long[] {tiles});
  }
}
