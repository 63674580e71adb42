package dev.wend.problems.coloring;

import dev.wend.local.Candidate;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * A colouring without clashes, which a move changes along a Kempe chain. It is worth less the fewer
 * colours it has, and then the more unequal their classes are, since a small class is soon emptied.
 */
final class Classes extends Recolouring {
  private final KempeChain chain;
  private final int[] sizes;
  private int used;
  private long squares;

  Classes(Coloring problem, int[] colours) {
    super(problem, colours);
    chain = new KempeChain(problem.regions(), colours);
    sizes = new int[palette];
    recount();
  }

  private void recount() {
    Arrays.fill(sizes, 0);
    for (int colour : colours) {
      sizes[colour]++;
    }
    used = (int) Arrays.stream(sizes).filter(size -> size > 0).count();
    squares = Arrays.stream(sizes).mapToLong(size -> (long) size * size).sum();
  }

  /** The most that a candidate with fewer colours than this is worth. */
  static double valueBelow(Coloring problem, int colours) {
    return value(problem, colours - 1, 0);
  }

  private static double value(Coloring problem, int colours, long squares) {
    double size = problem.regions().size();
    return colours + (1 - (double) squares / (size * size)) / 2;
  }

  @Override
  public double value() {
    return value(problem, used, squares);
  }

  @Override
  public boolean isSolution() {
    return true;
  }

  @Override
  public long nextMove(long after) {
    for (long move = after + 1; region(move) < colours.length; move++) {
      if (isMove(move)) {
        return move;
      }
    }
    return NO_MOVE;
  }

  private boolean isMove(long move) {
    return colour(move) != colours[region(move)] && sizes[colour(move)] > 0;
  }

  @Override
  public long randomMove(RandomGenerator random) {
    while (used > 1) {
      long move = move(random.nextInt(colours.length), random.nextInt(palette));
      if (isMove(move)) {
        return move;
      }
    }
    return NO_MOVE;
  }

  @Override
  public double change(long move) {
    double before = value();
    int old = colours[region(move)];
    chain.through(region(move), colour(move));
    int moved = chain.surplus();
    transfer(old, colour(move), moved);
    double after = value();
    transfer(old, colour(move), -moved);
    return after - before;
  }

  @Override
  public long apply(long move) {
    int old = colours[region(move)];
    chain.through(region(move), colour(move));
    transfer(old, colour(move), chain.surplus());
    chain.swap();
    return move(region(move), old);
  }

  private void transfer(int from, int to, int count) {
    resize(from, sizes[from] - count);
    resize(to, sizes[to] + count);
  }

  private void resize(int colour, int size) {
    used += Integer.signum(size) - Integer.signum(sizes[colour]);
    squares += (long) size * size - (long) sizes[colour] * sizes[colour];
    sizes[colour] = size;
  }

  @Override
  public Candidate<Painting, Paint> copy() {
    return new Classes(problem, colours.clone());
  }

  /**
   * Colours afresh with the first free colour: some of the mother's classes, and then the father's.
   * A child that would need more than the palette is its mother over again.
   */
  @Override
  public void cross(
      Candidate<Painting, Paint> mother,
      Candidate<Painting, Paint> father,
      RandomGenerator random) {
    int[] first = ((Classes) mother).colours;
    int[] second = ((Classes) father).colours;
    int kept = random.nextInt(((Classes) mother).used + 1);
    long[] keyed = new long[colours.length];
    Arrays.setAll(
        keyed, r -> (long) (first[r] < kept ? first[r] : palette + second[r]) << Integer.SIZE | r);
    Arrays.sort(keyed);
    Arrays.fill(colours, Painting.BARE);
    for (long key : keyed) {
      int region = (int) key;
      colours[region] = KempeColouring.firstFree(problem.regions().neighbours[region], colours);
      if (colours[region] >= palette) {
        System.arraycopy(first, 0, colours, 0, colours.length);
        break;
      }
    }
    recount();
  }
}
