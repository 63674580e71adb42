package dev.wend.problems.coloring;

import dev.wend.local.Candidate;
import java.util.BitSet;
import java.util.random.RandomGenerator;

/** A colouring in k colours, worth the borders whose two sides match. A move recolours one side. */
final class Clashes extends Recolouring {
  private final int[][] neighbours;

  /** How many neighbours share each region's colour. */
  private final int[] clashes;

  /** The regions that clash: as a set to list in order, and as a list to draw from. */
  private final BitSet clashing = new BitSet();

  private final int[] listed;
  private final int[] places;
  private int count;
  private long total;

  Clashes(Coloring problem, int[] colours) {
    super(problem, colours);
    neighbours = problem.regions().neighbours;
    clashes = new int[colours.length];
    listed = new int[colours.length];
    places = new int[colours.length];
    recount();
  }

  private void recount() {
    for (int region = 0; region < colours.length; region++) {
      add(region, matches(region, colours[region]) - clashes[region]);
    }
  }

  private int matches(int region, int colour) {
    int matches = 0;
    for (int other : neighbours[region]) {
      matches += colours[other] == colour ? 1 : 0;
    }
    return matches;
  }

  private void add(int region, int more) {
    boolean clashed = clashes[region] > 0;
    clashes[region] += more;
    total += more;
    if (!clashed && clashes[region] > 0) {
      clashing.set(region);
      places[region] = count;
      listed[count++] = region;
    } else if (clashed && clashes[region] == 0) {
      clashing.clear(region);
      int last = listed[--count];
      listed[places[region]] = last;
      places[last] = places[region];
    }
  }

  @Override
  public double value() {
    return total / 2.0;
  }

  @Override
  public long nextMove(long after) {
    for (long move = after + 1; ; move++) {
      int region = clashing.nextSetBit(region(move));
      if (region < 0) {
        return NO_MOVE;
      }
      move = Math.max(move, move(region, 0));
      if (colour(move) != colours[region]) {
        return move;
      }
    }
  }

  @Override
  public long randomMove(RandomGenerator random) {
    if (count == 0 || palette == 1) {
      return NO_MOVE;
    }
    int region = listed[random.nextInt(count)];
    return move(region, (colours[region] + 1 + random.nextInt(palette - 1)) % palette);
  }

  @Override
  public double change(long move) {
    return matches(region(move), colour(move)) - clashes[region(move)];
  }

  @Override
  public long apply(long move) {
    int region = region(move);
    int old = colours[region];
    colours[region] = colour(move);
    for (int other : neighbours[region]) {
      int more = (colours[other] == colours[region] ? 1 : 0) - (colours[other] == old ? 1 : 0);
      if (more != 0) {
        add(other, more);
        add(region, more);
      }
    }
    return move(region, old);
  }

  @Override
  public Candidate<Painting, Paint> copy() {
    return new Clashes(problem, colours.clone());
  }

  /** Each region takes after the parent in which it clashes less, or else after either. */
  @Override
  public void cross(
      Candidate<Painting, Paint> mother,
      Candidate<Painting, Paint> father,
      RandomGenerator random) {
    Clashes one = (Clashes) mother;
    Clashes other = (Clashes) father;
    int cut = random.nextInt(colours.length + 1);
    for (int region = 0; region < colours.length; region++) {
      int lead = other.clashes[region] - one.clashes[region];
      colours[region] = (lead > 0 || (lead == 0 && region < cut) ? one : other).colours[region];
    }
    recount();
  }
}
