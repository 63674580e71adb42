package dev.wend.engine.store;

import dev.wend.Problem;
import dev.wend.engine.Expansion;
import dev.wend.engine.Faults;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import java.util.Arrays;

/** The packed moves of a problem that gives only a packing: unpack, apply the plain rules, pack. */
public final class UnpackingMoves<S, A> implements PackedMoves {
  /** The first so many states are unpacked again to test the packing, and then a sample. */
  private static final int ALL_CHECKED = 4096;

  private static final int SAMPLE_STRIDE = 61;

  private final Problem<S, A> problem;
  private final Packing<S> packing;
  private final Expansion<S, A> successors;
  private final long[] packed;
  private int untilCheck;
  private long checked;

  public UnpackingMoves(Problem<S, A> problem, Packing<S> packing) {
    this.problem = problem;
    this.packing = packing;
    this.successors = new Expansion<>(problem);
    this.packed = new long[packing.words()];
  }

  @Override
  public boolean isGoal(long[] state) {
    return problem.isGoal(packing.unpack(state));
  }

  @Override
  public void successors(long[] state, double estimate, Out out) {
    successors.replace(packing.unpack(state));
    for (int i = 0; i < successors.size(); i++) {
      if (--untilCheck < 0) {
        checkPacking(successors.state(i));
      }
      Arrays.fill(packed, 0);
      packing.pack(successors.state(i), packed);
      out.add(packed, successors.cost(i));
    }
  }

  private void checkPacking(S state) {
    Faults.packChecked(problem, packing, state);
    untilCheck = ++checked < ALL_CHECKED ? 0 : SAMPLE_STRIDE - 1;
  }
}
