package dev.wend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.audit.Audit;
import dev.wend.audit.Auditor;
import dev.wend.audit.Finding;
import dev.wend.audit.Finding.Kind;
import dev.wend.form.Cursor;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import dev.wend.form.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AuditTest {
  private static final Problem<Integer, String> LINE =
      Problem.from(0)
          .operator("up", n -> n < 4, n -> n + 1)
          .operator("down", n -> n > 0, n -> n - 1)
          .goal(n -> n == 4);
  private static final Packing<Integer> PACKING = Packing.ofLong(n -> n, word -> (int) word);

  private static void assertFault(Problem<?, ?> faulty, Kind kind, String words) {
    Audit<?, ?> audit = Audit.of(faulty);
    assertThat(audit.findings()).as("%s", audit).anyMatch(f -> f.isFault() && f.kind() == kind);
    assertThatThrownBy(audit::assertPassed)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(words);
  }

  private static double[] trueCosts(SeededGraph graph) {
    double[] costs =
        IntStream.range(0, 12)
            .mapToDouble(s -> graph.isGoal(s) ? 0 : Double.POSITIVE_INFINITY)
            .toArray();
    for (int round = 0; round < costs.length; round++) {
      graph.edges.forEach(
          e -> costs[e.from()] = Math.min(costs[e.from()], e.cost() + costs[e.to()]));
    }
    return costs;
  }

  @Test
  void agreesWithBruteForceAndSamplesFindOnlyRealFaults() {
    for (int seed = 0; seed < 600; seed++) {
      SeededGraph graph = new SeededGraph(seed);
      Heuristic<Integer> h = graph.heuristic();
      double[] costs = trueCosts(graph);
      Audit<Integer, SeededGraph.Edge> audit = Audit.of(graph);
      List<Integer> states = audit.states();
      List<Integer> over =
          states.stream().filter(s -> Costs.less(costs[s], h.estimate(s))).toList();
      assertThat(audit.isSound() && audit.isExhaustive()).as("%s: %s", seed, audit).isTrue();
      assertThat(states).allMatch(s -> Costs.equal(audit.trueCost(s), costs[s]));
      assertThat(audit.passed()).isEqualTo(over.isEmpty());
      assertThat(audit.heuristics().get(0).overestimates()).isEqualTo(over.size());
      assertThat(audit.heuristics().get(0).inconsistentMoves())
          .isEqualTo(
              graph.edges.stream()
                  .filter(e -> states.contains(e.from()))
                  .filter(e -> Costs.less(e.cost() + h.estimate(e.to()), h.estimate(e.from())))
                  .count());
      Audit<Integer, SeededGraph.Edge> sample =
          Auditor.of(graph).limits(Limits.NONE.withNodes(seed % 7)).run();
      assertThat(sample.isExhaustive()).isEqualTo(states.size() <= seed % 7);
      for (Finding<Integer, SeededGraph.Edge> finding : sample.findings()) {
        if (finding.isFault()) {
          Plan<Integer, SeededGraph.Edge> path = finding.path().orElseThrow();
          assertThat(over).contains(finding.state());
          assertThat(graph.isGoal(path.end())).isTrue();
          assertThat(SeededGraph.cost(path.actions())).isLessThan(h.estimate(finding.state()));
        }
      }
    }
  }

  @Test
  void anInconsistencyFailsOnlyIfConsistencyWasPromised() {
    Heuristic<Integer> jumpy = n -> n == 0 ? 4 : 0;
    Audit<Integer, String> audit = Audit.of(LINE.withHeuristic(Heuristic.admissible(jumpy)));
    assertThat(audit.passed()).isTrue();
    assertThat(audit.heuristics().get(0).isConsistent()).isFalse();
    assertFault(LINE.withHeuristic(Heuristic.consistent(jumpy)), Kind.INCONSISTENT, "\"up\"");
  }

  @Test
  void anOverestimateFailsUnlessItIsAllowedAndBreaksNoPromise() {
    Heuristic<Integer> high = n -> 5 - n;
    assertFault(LINE.withHeuristic(high), Kind.NONZERO_AT_GOAL, "estimates 2 for 3");
    Auditor<Integer, String> lenient = Auditor.of(LINE).allowingOverestimates();
    assertThat(lenient.heuristic("high", high).run().passed()).isTrue();
    assertThat(lenient.heuristic("high", Heuristic.admissible(high)).run().passed()).isFalse();
  }

  @Test
  void measuresAndComparesHeuristics() {
    Audit<Integer, String> audit =
        Auditor.of(LINE)
            .heuristic("half", n -> (4 - n) / 2.0)
            .heuristic("exact", n -> 4 - n)
            .heuristic("one", n -> n < 4 ? 1 : 0)
            .run();
    assertThat(audit.heuristics().get(0).informedness()).hasValue(0.5);
    assertThat(audit.dominance().stream().map(pair -> pair.dominant().orElse("neither")))
        .containsExactly("exact", "neither", "exact");
  }

  @Test
  void aSampleOfAnEndlessSpaceFindsAnOverestimateFarFromTheStart() {
    record Cell(int x, int y) {}
    Problem<Cell, String> plane =
        Problem.from(new Cell(0, 0))
            .operator("east", c -> true, c -> new Cell(c.x() + 1, c.y()))
            .operator("north", c -> true, c -> new Cell(c.x(), c.y() + 1))
            .goal(c -> c.x() == 500)
            .withHeuristic(c -> c.x() == 499 ? 1.5 : Math.abs(500 - c.x()));
    Audit<Cell, String> audit = Auditor.of(plane).limits(Limits.NONE.withNodes(5000)).run();
    assertThat(audit.isExhaustive()).isFalse();
    assertThat(audit.findings().get(0).state().x()).isEqualTo(499);
  }

  /** A state whose equality is as careless as a test needs. */
  @SuppressWarnings("InconsistentHashCode") // That is the fault to be caught.
  private record Careless(int place, int steps, boolean hashesSteps) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Careless that && place == that.place;
    }

    @Override
    public int hashCode() {
      return hashesSteps ? 31 * steps + place : place;
    }

    static Problem<Careless, String> ring(boolean hashesSteps) {
      return Problem.from(new Careless(0, 0, hashesSteps))
          .operator("on", s -> true, s -> new Careless((s.place + 1) % 3, s.steps + 1, hashesSteps))
          .goal(s -> s.steps == 4);
    }
  }

  @Test
  void catchesStatesThatAreNoValues() {
    assertFault(
        Problem.from(new Object()).operator("new", s -> true, s -> new Object()).goal(s -> false),
        Kind.EQUALITY,
        "needs equals");
    @SuppressWarnings("ArrayRecordComponent") // That is the fault to be caught.
    record Row(int[] cells) {}
    assertFault(
        Problem.from(new Row(new int[1]))
            .operator("copy", s -> true, s -> new Row(s.cells().clone()))
            .goal(s -> false),
        Kind.EQUALITY,
        "an array inside it");
    assertFault(Careless.ring(true), Kind.EQUALITY, "hash codes differ");
    Problem<Careless, String> ring = Careless.ring(false);
    assertFault(
        Problem.from(ring.start()).<String>successors(ring::successors).goal(s -> s.steps == 3),
        Kind.EQUALITY,
        "leaves out something");
    assertFault(
        Problem.<List<Integer>>from(new ArrayList<>())
            .operator("add", s -> s.add(1), s -> s)
            .goal(s -> false),
        Kind.CHANGED_STATE,
        "[1]");
    AtomicInteger calls = new AtomicInteger();
    assertFault(
        Problem.from(0)
            .operator("roll", n -> true, n -> n < 3 ? n + 1 : calls.incrementAndGet())
            .goal(n -> false),
        Kind.UNREPEATABLE,
        "from 3");
  }

  @Test
  void catchesBadValuesAndFalseClaims() {
    assertFault(LINE.withHeuristic(n -> 2 - n), Kind.BAD_VALUE, "negative");
    assertFault(LINE.withTraits(Trait.TREE), Kind.CLAIM, "two paths");
    Problem<Integer, String> dear =
        Problem.from(0).operator("up", n -> n < 2, n -> n + 1, n -> 2).goal(n -> false);
    assertFault(dear.withTraits(Trait.SOLVABLE), Kind.CLAIM, "reaches no goal");
    assertFault(dear.withTraits(Trait.UNIT_COSTS), Kind.BAD_VALUE, "unit costs");
  }

  private static void back(int n, Successors<Integer, String> out) {
    LINE.successors(n, (move, other, cost) -> out.add(other < n ? "up" : "down", other));
  }

  @Test
  void catchesAReversalThatIsNoMirror() {
    assertThat(Audit.of(LINE.withReversal(Reversal.of(List.of(4), AuditTest::back))).passed())
        .isTrue();
    assertFault(
        LINE.withReversal(Reversal.of(List.of(4), LINE::successors)),
        Kind.REVERSAL,
        "no such move");
    assertFault(
        LINE.withReversal(Reversal.of(List.of(4), (n, out) -> {})), Kind.REVERSAL, "leave out");
    assertFault(
        LINE.withReversal(Reversal.of(List.of(), AuditTest::back)), Kind.REVERSAL, "the goal 4");
    assertFault(
        LINE.withReversal(
            Reversal.of(List.of(4), AuditTest::back, Heuristic.admissible(n -> 2 * n))),
        Kind.OVERESTIMATE,
        "from the start costs 1");
  }

  /** The line with packed moves and a cursor. A stride other than 1 makes either slip. */
  private static Problem<Integer, String> withForms(int packedStride, int cursorStride) {
    return new ForwardingProblem<>(LINE.withPacking(PACKING)) {
      @Override
      public Optional<PackedMoves> packedMoves(Heuristic<Integer> heuristic) {
        return Optional.of(
            new PackedMoves() {
              @Override
              public boolean isGoal(long[] state) {
                return state[0] == 4;
              }

              @Override
              public void successors(long[] state, double estimate, Out out) {
                LINE.successors(
                    (int) state[0],
                    (move, to, cost) ->
                        out.add(new long[] {to == 3 ? 2L + packedStride : to}, cost));
              }
            });
      }

      @Override
      public Optional<Cursor<Integer, String>> cursor(Integer state, Heuristic<Integer> heuristic) {
        return Optional.of(new LineCursor(state, cursorStride));
      }
    };
  }

  private static final class LineCursor implements Cursor<Integer, String> {
    private final int stride;
    private int place;

    LineCursor(int place, int stride) {
      this.place = place;
      this.stride = stride;
    }

    @Override
    public long moves() {
      return (place < 4 ? 1 : 0) | (place > 0 ? 2 : 0);
    }

    @Override
    public void apply(int move) {
      place += 1 - 2 * move;
    }

    @Override
    public void undo(int move) {
      place -= (1 - 2 * move) * (place == 2 ? stride : 1);
    }

    @Override
    public boolean isGoal() {
      return place == 4;
    }

    @Override
    public Integer state() {
      return place;
    }

    @Override
    public String action(int move) {
      return move == 0 ? "up" : "down";
    }

    @Override
    public double estimate() {
      return 0;
    }
  }

  @Test
  void catchesFormsThatDifferFromThePlainOne() {
    assertThat(Audit.of(withForms(1, 1)).findings()).isEmpty();
    assertFault(withForms(2, 1), Kind.PACKED_FORM, "[4], not [3]");
    assertFault(withForms(1, 2), Kind.CURSOR, "After an undo");
    assertFault(
        LINE.withPacking(Packing.ofLong(n -> n % 4, w -> (int) w)), Kind.PACKED_FORM, "Packing 4");
    assertFault(
        LINE.withPacking(PACKING.withRanking(Ranking.ofWord(4))), Kind.PACKED_FORM, "0 to 3");
  }

  @Test
  void trueCostsAreTheSameFromManyThreads() {
    Audit<Integer, Integer> audit = Audit.of(Tangle.of(20_000, 1, 9, 1, false));
    List<Integer> states = audit.states();

    assertThat(states.parallelStream().map(audit::trueCost).toList())
        .isEqualTo(states.stream().map(audit::trueCost).toList());
  }
}
