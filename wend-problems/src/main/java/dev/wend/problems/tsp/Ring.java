package dev.wend.problems.tsp;

import dev.wend.Plan;
import dev.wend.form.Candidate;
import java.util.random.RandomGenerator;

/**
 * One tour, changed in place. Each move puts a city next to one of its neighbours: by turning round
 * the stretch between them (2-opt), by carrying up to three cities there (Or-opt), or by letting
 * two stretches of any length trade places. Where direction matters, nothing is turned round.
 */
final class Ring implements Candidate<Journey, String> {
  static final int MOST_NEIGHBOURS = 16;

  private static final int WAYS = 32;
  private static final int TWO_OPT_WAYS = 2;
  private static final int LONGEST_CARRIED = 3;
  private static final int OR_OPT_WAYS = 4 * LONGEST_CARRIED;

  private final Salesman salesman;
  private final Cities cities;
  private final int[][] neighbours;
  private final int size;
  private final boolean symmetric;
  private final int ways;
  private final int[] order;
  private final int[] places;
  private double length;

  Ring(Salesman salesman, int[][] neighbours, int[] order) {
    this.salesman = salesman;
    this.cities = salesman.cities();
    this.neighbours = neighbours;
    this.size = order.length;
    this.symmetric = cities.isSymmetric();
    this.ways = TWO_OPT_WAYS + OR_OPT_WAYS + 6;
    this.order = order;
    this.places = new int[size];
    reindex();
  }

  private void reindex() {
    for (int place = 0; place < size; place++) {
      places[order[place]] = place;
    }
    length = cities.length(order);
  }

  @Override
  public double value() {
    return length;
  }

  @Override
  public boolean isSolution() {
    return true;
  }

  private static long move(int city, int neighbour, int way) {
    return ((long) city * MOST_NEIGHBOURS + neighbour) * WAYS + way;
  }

  @Override
  public long nextMove(long after) {
    for (long move = after + 1; move < move(size, 0, 0); move++) {
      int city = (int) (move / (WAYS * MOST_NEIGHBOURS));
      if (move / WAYS % MOST_NEIGHBOURS >= neighbours[city].length) {
        move = move(city + 1, 0, 0) - 1;
      } else if (move % WAYS >= ways) {
        move |= WAYS - 1;
      } else if (exchange(move) != Exchange.NOTHING) {
        return move;
      }
    }
    return NO_MOVE;
  }

  @Override
  public long randomMove(RandomGenerator random) {
    while (size > (symmetric ? 3 : 2)) {
      long bits = random.nextLong();
      int city = (int) ((bits >>> 32) * size >>> 32);
      int neighbour = (int) ((bits >>> 20 & 0xFFF) * neighbours[city].length >>> 12);
      int way = (int) ((bits & 0xFFFFF) * (ways + 8) >>> 20);
      long exchange = exchange(city, neighbours[city][neighbour], way < ways ? way : way % 2);
      if (exchange != Exchange.NOTHING) {
        return exchange;
      }
    }
    return NO_MOVE;
  }

  private int wrap(int place) {
    return place < 0 ? place + size : place >= size ? place - size : place;
  }

  private long exchange(long move) {
    if (Exchange.is(move)) {
      return move;
    }
    int city = (int) (move / (WAYS * MOST_NEIGHBOURS));
    return exchange(
        city, neighbours[city][(int) (move / WAYS % MOST_NEIGHBOURS)], (int) (move % WAYS));
  }

  private long exchange(int city, int neighbour, int way) {
    int from = places[city];
    int to = places[neighbour];
    if (way < TWO_OPT_WAYS) {
      return symmetric ? twoOpt(wrap(from + way), wrap(to - from)) : Exchange.NOTHING;
    }
    int variant = way - TWO_OPT_WAYS;
    if (variant < OR_OPT_WAYS) {
      return orOpt(from, to, 1 + variant / 4, variant % 2 == 0, variant / 2 % 2 == 0);
    }
    int[] onward = neighbours[order[wrap(to - 1)]];
    int third = variant - OR_OPT_WAYS;
    return third < onward.length
        ? trade(wrap(from + 1), to, places[onward[third]])
        : Exchange.NOTHING;
  }

  /** Turning the rest of the ring instead gives the same tour, so it turns the shorter part. */
  private long twoOpt(int start, int span) {
    if (span < 2 || span > size - 2) {
      return Exchange.NOTHING;
    }
    return 2 * span <= size
        ? Exchange.of(start, span, 0, true, false)
        : Exchange.of(wrap(start + span), size - span, 0, true, false);
  }

  /** Carries the stretch that ends or begins at {@code from} to just before or after {@code to}. */
  private long orOpt(int from, int to, int span, boolean endsAtCity, boolean goesBefore) {
    boolean turns = endsAtCity != goesBefore;
    if ((turns && (span == 1 || !symmetric)) || span > size - 2) {
      return Exchange.NOTHING;
    }
    int start = endsAtCity ? wrap(from - span + 1) : from;
    int passed = wrap(wrap(goesBefore ? to : to + 1) - start) - span;
    int rest = size - span - passed;
    if (passed < 1) {
      return Exchange.NOTHING;
    }
    return passed <= rest
        ? Exchange.of(start, span, passed, turns, false)
        : Exchange.of(wrap(start - rest), rest, span, false, turns);
  }

  /** Any two of the three stretches that begin at these places may trade: the shortest two do. */
  private long trade(int one, int two, int three) {
    int first = wrap(two - one);
    int second = wrap(three - two);
    int third = size - first - second;
    if (first == 0 || second == 0 || third <= 0) {
      return Exchange.NOTHING;
    }
    if (third >= first && third >= second) {
      return Exchange.of(one, first, second, false, false);
    }
    return first >= second
        ? Exchange.of(two, second, third, false, false)
        : Exchange.of(three, third, first, false, false);
  }

  @Override
  public double change(long move) {
    long exchange = exchange(move);
    int start = Exchange.start(exchange);
    int middle = wrap(start + Exchange.first(exchange));
    int end = wrap(middle + Exchange.second(exchange));
    int before = order[wrap(start - 1)];
    int head = order[start];
    int tail = order[wrap(end - 1)];
    int after = order[end];
    double cut = cities.distance(before, head) + cities.distance(tail, after);
    if (middle == start || middle == end) {
      return start == end ? 0 : cities.distance(before, tail) + cities.distance(head, after) - cut;
    }
    int firstTail = order[wrap(middle - 1)];
    int secondHead = order[middle];
    boolean turnsFirst = Exchange.turnsFirst(exchange);
    boolean turnsSecond = Exchange.turnsSecond(exchange);
    return cities.distance(before, turnsSecond ? tail : secondHead)
        + cities.distance(turnsSecond ? secondHead : tail, turnsFirst ? firstTail : head)
        + cities.distance(turnsFirst ? head : firstTail, after)
        - (cut + cities.distance(firstTail, secondHead));
  }

  @Override
  public long apply(long move) {
    long exchange = exchange(move);
    double change = change(exchange);
    int start = Exchange.start(exchange);
    int first = Exchange.first(exchange);
    int second = Exchange.second(exchange);
    turn(start, first + second);
    turn(start, Exchange.turnsSecond(exchange) ? 0 : second);
    turn(wrap(start + second), Exchange.turnsFirst(exchange) ? 0 : first);
    // Dropping an edge that dwarfs the rest would leave little but rounding error.
    length = 2 * change < -length ? cities.length(order) : length + change;
    return Exchange.inverse(exchange);
  }

  private void turn(int start, int span) {
    int left = start;
    int right = wrap(start + span - 1);
    for (int swaps = span / 2; swaps > 0; swaps--) {
      int one = order[left];
      int other = order[right];
      order[left] = other;
      order[right] = one;
      places[other] = left;
      places[one] = right;
      left = left == size - 1 ? 0 : left + 1;
      right = right == 0 ? size - 1 : right - 1;
    }
  }

  @Override
  public Candidate<Journey, String> copy() {
    return new Ring(salesman, neighbours, order.clone());
  }

  /** Keeps a stretch of the mother's tour, and visits the other cities in the father's order. */
  @Override
  public void cross(
      Candidate<Journey, String> mother,
      Candidate<Journey, String> father,
      RandomGenerator random) {
    Ring giver = (Ring) mother;
    Ring other = (Ring) father;
    int start = random.nextInt(size);
    int kept = 1 + random.nextInt(size);
    for (int i = 0; i < kept; i++) {
      order[i] = giver.order[wrap(start + i)];
    }
    int resume = other.places[order[kept - 1]];
    for (int i = 0, filled = kept; filled < size; i++) {
      int city = other.order[wrap(resume + i)];
      if (wrap(giver.places[city] - start) >= kept) {
        order[filled++] = city;
      }
    }
    reindex();
  }

  @Override
  public Plan<Journey, String> plan() {
    return salesman.plan(order);
  }

  @Override
  public Journey state() {
    return plan().end();
  }

  @Override
  public String action(long move) {
    long exchange = exchange(move);
    int start = Exchange.start(exchange);
    int first = Exchange.first(exchange);
    int second = Exchange.second(exchange);
    return first == 0 || second == 0
        ? "turn " + stretch(start, first + second)
        : "swap " + stretch(start, first) + " with " + stretch(wrap(start + first), second);
  }

  private String stretch(int start, int span) {
    String head = cities.name(order[start]);
    return span <= 1 ? head : head + ".." + cities.name(order[wrap(start + span - 1)]);
  }

  @Override
  public long fingerprint() {
    long sum = 0;
    for (int place = 0; place < size; place++) {
      int from = order[place];
      int to = order[wrap(place + 1)];
      sum +=
          Journey.scatter(
              symmetric && from > to ? (long) to * size + from : (long) from * size + to);
    }
    return sum;
  }
}
