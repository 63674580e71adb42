package dev.wend.audit;

import static dev.wend.audit.Finding.Kind.PACKED_FORM;
import static dev.wend.audit.Findings.number;

import dev.wend.engine.Expansion;
import dev.wend.engine.store.LongPages;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import dev.wend.form.Ranking;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks a packing, its ranking and its packed moves. False means a fault. */
final class PackedCheck<S, A> implements PackedMoves.Out {
  private final StateGraph<S, A> graph;
  private final Packing<S> packing;
  private final @Nullable Ranking ranking;
  private final Findings<S, A> findings;

  /** The words of each state, one state after another. */
  private final LongPages packed = new LongPages();

  private final long[] scratch;
  private final long[] expected;
  private final int width;

  // What the packed moves have just listed.
  private long[] listed = new long[0];
  private double[] costs = new double[0];
  private double[] estimates = new double[0];
  private int count;

  PackedCheck(StateGraph<S, A> graph, Packing<S> packing, Findings<S, A> findings) {
    this.graph = graph;
    this.packing = packing;
    this.ranking = packing.ranking().orElse(null);
    this.findings = findings;

    this.width = packing.words();
    this.scratch = new long[width];
    this.expected = new long[width];
  }

  private void expect(S state) {
    Arrays.fill(expected, 0);
    packing.pack(state, expected);
  }

  private boolean isExpected(long[] words) {
    for (int word = 0; word < width; word++) {
      if (words[word] != expected[word]) {
        return false;
      }
    }
    return true;
  }

  /** Every state must pass this before any moves are checked. */
  boolean packs(int id) {
    expect(graph.state(id));
    for (int word = 0; word < width; word++) {
      packed.set((long) id * width + word, expected[word]);
    }
    S unpacked = packing.unpack(load(id, scratch));
    if (!unpacked.equals(graph.state(id))) {
      return findings.faultAt(
          PACKED_FORM, id, "Packing %s and unpacking it gives %s", graph.describe(unpacked));
    }
    if (ranking == null) {
      return true;
    }
    long rank = ranking.rank(load(id, scratch));
    if (rank < 0 || rank >= ranking.size()) {
      return findings.faultAt(
          PACKED_FORM, id, "%s has the number %s, outside 0 to %s", rank, ranking.size() - 1);
    }
    Arrays.fill(scratch, -1);
    ranking.unrank(rank, scratch);
    return isExpected(scratch)
        || findings.faultAt(
            PACKED_FORM, id, "%s has the rank %s, but unranking that gives another state", rank);
  }

  private long[] load(int id, long[] words) {
    for (int word = 0; word < width; word++) {
      words[word] = packed.get((long) id * width + word);
    }
    return words;
  }

  /** Checks the packed moves from a state against the graph's. */
  boolean movesAlike(PackedMoves moves, Column<S> column, int id) {
    boolean alike = lists(moves, column, id, graph.isGoal(id), graph.movesFrom(id));
    for (int i = 0; alike && i < count; i++) {
      int move = graph.firstMove(id) + i;
      int to = graph.target(move);
      load(to, expected);
      alike = matches(moves, column, id, i, graph.action(move), graph.cost(move), column.of(to));
    }
    return alike;
  }

  /**
   * Checks a reversal's packed moves from a state against its predecessors, which have these ids.
   */
  boolean movesBackAlike(
      PackedMoves moves, Column<S> column, int id, Expansion<S, A> plain, int[] ids) {
    boolean alike = lists(moves, column, id, id == StateGraph.START, plain.size());
    for (int i = 0; alike && i < count; i++) {
      boolean known = ids[i] != StateGraph.NONE;
      if (known) {
        load(ids[i], expected);
      } else {
        expect(plain.state(i));
      }
      double estimate = known ? column.of(ids[i]) : column.heuristic.estimate(plain.state(i));
      alike = matches(moves, column, id, i, plain.action(i), plain.cost(i), estimate);
    }
    return alike;
  }

  private boolean lists(PackedMoves moves, Column<S> column, int id, boolean isGoal, int plain) {
    if (moves.isGoal(load(id, scratch)) != isGoal) {
      return findings.faultAt(PACKED_FORM, id, "The packed and plain goal tests differ at %s");
    }
    count = 0;
    moves.successors(load(id, scratch), column.of(id), this);
    return count == plain
        || findings.faultAt(
            PACKED_FORM, id, "Packed, %s has %s moves, but plain it has %s", count, plain);
  }

  /** Whether a listed move gives the {@link #expected} words, at this cost and estimate. */
  private boolean matches(
      PackedMoves moves,
      Column<S> column,
      int id,
      int index,
      A action,
      double cost,
      double estimate) {
    for (int word = 0; word < width; word++) {
      scratch[word] = listed[index * width + word];
    }
    if (!isExpected(scratch)) {
      return findings.faultAt(
          PACKED_FORM,
          id,
          "Packed, the move from %s in the place of \"%s\" gives the words %s, not %s",
          action,
          Arrays.toString(scratch),
          Arrays.toString(expected));
    }
    double given = Double.isNaN(estimates[index]) ? moves.estimate(scratch) : estimates[index];
    return (Findings.same(costs[index], cost)
            && (Double.isNaN(given) || column.agree(given, estimate)))
        || findings.faultAt(
            PACKED_FORM,
            id,
            "Packed, at %s the move \"%s\" has the cost %s and the estimate %s, not %s and %s",
            action,
            number(costs[index]),
            number(Double.isNaN(given) ? estimate : given),
            number(cost),
            number(estimate));
  }

  @Override
  public void add(long[] successor, double cost) {
    add(successor, cost, Double.NaN);
  }

  @Override
  public void add(long[] successor, double cost, double estimate) {
    if (count == costs.length) {
      int length = 2 * count + 8;
      listed = Arrays.copyOf(listed, length * width);
      costs = Arrays.copyOf(costs, length);
      estimates = Arrays.copyOf(estimates, length);
    }
    for (int word = 0; word < width; word++) {
      listed[count * width + word] = successor[word];
    }
    costs[count] = cost;
    estimates[count++] = estimate;
  }
}
