package dev.wend.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.Heuristic;
import dev.wend.Problem;
import dev.wend.Reversal;
import dev.wend.Trait;
import dev.wend.form.Packing;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The contract must catch what it claims to. */
class ProblemContractTest {
  private static final Problem<Integer, String> LINE =
      Problem.from(0)
          .operator("up", n -> n < 4, n -> n + 1)
          .operator("down", n -> n > 0, n -> n - 1)
          .goal(n -> n == 4);

  private static void assertCaught(Problem<Integer, String> faulty) {
    assertThatThrownBy(() -> ProblemContract.check(faulty)).isInstanceOf(AssertionError.class);
  }

  @Test
  void catchesBrokenPromises() {
    assertThat(ProblemContract.check(LINE).trueCost(0)).isEqualTo(4);
    assertCaught(LINE.withHeuristic(Heuristic.admissible(n -> 5 - n)));
    assertCaught(LINE.withHeuristic(Heuristic.consistent(n -> n == 0 ? 4 : 0)));
    assertCaught(LINE.withTraits(Trait.TREE));
  }

  @Test
  void catchesFormsThatDisagree() {
    assertCaught(LINE.withPacking(Packing.ofLong(n -> n % 4, word -> (int) word)));
    assertCaught(LINE.withReversal(Reversal.of(List.of(4), LINE::successors)));
  }
}
