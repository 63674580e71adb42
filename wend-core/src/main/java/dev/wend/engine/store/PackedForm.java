package dev.wend.engine.store;

import dev.wend.ProblemException;
import dev.wend.engine.Task;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;

/** A problem's packing together with its packed moves, for one run. */
final class PackedForm<S> {
  final PackedMoves moves;
  private final Task<S, ?> task;
  private final Packing<S> packing;

  PackedForm(Task<S, ?> task, Packing<S> packing) {
    this.task = task;
    this.packing = packing;
    this.moves =
        task.problem()
            .packedMoves(task.heuristic())
            .orElseGet(() -> new UnpackingMoves<>(task.problem(), packing));
  }

  /** Packs a state, and checks that it can be unpacked. */
  long[] packRoot(S state) {
    long[] words = new long[packing.words()];
    packing.pack(state, words);
    S unpacked = packing.unpack(words);
    if (!state.equals(unpacked)) {
      throw new ProblemException(
          "Packing "
              + task.problem().describe(state)
              + " and unpacking it gives "
              + task.problem().describe(unpacked)
              + ", which is not equal to it");
    }
    return words;
  }

  /** The estimate of a packed state, not yet checked. */
  double estimate(long[] state) {
    double estimate = moves.estimate(state);
    return Double.isNaN(estimate) ? task.heuristic().estimate(packing.unpack(state)) : estimate;
  }
}
