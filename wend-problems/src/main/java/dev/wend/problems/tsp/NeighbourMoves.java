package dev.wend.problems.tsp;

import dev.wend.local.Candidate;
import java.util.random.RandomGenerator;

/**
 * The moves that a ring lists. Each puts a city next to one of its neighbours: by turning round the
 * stretch between them (2-opt), by carrying up to three cities there (Or-opt), or by letting two
 * stretches of any length trade places. Where direction matters, nothing is turned round.
 */
final class NeighbourMoves {
  static final int MOST_NEIGHBOURS = 16;

  private static final int WAYS = 32;
  private static final int TWO_OPT_WAYS = 2;
  private static final int LONGEST_CARRIED = 3;
  private static final int OR_OPT_WAYS = 4 * LONGEST_CARRIED;
  private static final int TRADE_WAYS = 6;
  private static final int WAYS_USED = TWO_OPT_WAYS + OR_OPT_WAYS + TRADE_WAYS;
  private static final int EXTRA_TWO_OPT_CHANCES = 8;
  private static final int MOST_TRIES = 1000;

  private final Ring ring;
  private final int[][] neighbours;
  private final int size;
  private final boolean symmetric;

  NeighbourMoves(Ring ring, int[][] neighbours, boolean symmetric) {
    this.ring = ring;
    this.neighbours = neighbours;
    this.size = neighbours.length;
    this.symmetric = symmetric;
  }

  private static long move(int city, int neighbour, int way) {
    return ((long) city * MOST_NEIGHBOURS + neighbour) * WAYS + way;
  }

  long nextMove(long after) {
    for (long move = after + 1; move < move(size, 0, 0); move++) {
      int city = (int) (move / (WAYS * MOST_NEIGHBOURS));
      if (move / WAYS % MOST_NEIGHBOURS >= neighbours[city].length) {
        move = move(city + 1, 0, 0) - 1;
      } else if (move % WAYS >= WAYS_USED) {
        move |= WAYS - 1;
      } else if (exchange(move) != Exchange.NOTHING) {
        return move;
      }
    }
    return Candidate.NO_MOVE;
  }

  long randomMove(RandomGenerator random) {
    // Fixed edges may leave few moves, or none.
    for (int tries = 0; tries < MOST_TRIES && size > (symmetric ? 3 : 2); tries++) {
      int city = random.nextInt(size);
      int neighbour = random.nextInt(neighbours[city].length);
      int way = random.nextInt(WAYS_USED + EXTRA_TWO_OPT_CHANCES);
      long exchange =
          exchange(city, neighbours[city][neighbour], way < WAYS_USED ? way : way % TWO_OPT_WAYS);
      if (exchange != Exchange.NOTHING) {
        return exchange;
      }
    }
    return nextMove(Candidate.NO_MOVE);
  }

  long exchange(long move) {
    if (Exchange.is(move)) {
      return move;
    }
    int city = (int) (move / (WAYS * MOST_NEIGHBOURS));
    return exchange(
        city, neighbours[city][(int) (move / WAYS % MOST_NEIGHBOURS)], (int) (move % WAYS));
  }

  private long exchange(int city, int neighbour, int way) {
    int from = ring.place(city);
    int to = ring.place(neighbour);
    if (way < TWO_OPT_WAYS) {
      return symmetric
          ? ring.twoOpt(ring.wrap(from + way), ring.wrap(to - from))
          : Exchange.NOTHING;
    }
    int variant = way - TWO_OPT_WAYS;
    if (variant < OR_OPT_WAYS) {
      return ring.ifAllowed(
          orOpt(from, to, 1 + variant / 4, variant % 2 == 0, variant / 2 % 2 == 0));
    }
    int[] onward = neighbours[ring.beside(neighbour, -1)];
    int third = variant - OR_OPT_WAYS;
    return third < onward.length
        ? ring.trade(ring.wrap(from + 1), to, ring.place(onward[third]))
        : Exchange.NOTHING;
  }

  /** Carries the stretch that ends or begins at {@code from} to just before or after {@code to}. */
  private long orOpt(int from, int to, int span, boolean endsAtCity, boolean goesBefore) {
    boolean turns = endsAtCity != goesBefore;
    if ((turns && (span == 1 || !symmetric)) || span > size - 2) {
      return Exchange.NOTHING;
    }
    int start = endsAtCity ? ring.wrap(from - span + 1) : from;
    int passed = ring.wrap(ring.wrap(goesBefore ? to : to + 1) - start) - span;
    int rest = size - span - passed;
    if (passed < 1) {
      return Exchange.NOTHING;
    }
    return passed <= rest
        ? Exchange.of(start, span, passed, turns, false)
        : Exchange.of(ring.wrap(start - rest), rest, span, false, turns);
  }
}
