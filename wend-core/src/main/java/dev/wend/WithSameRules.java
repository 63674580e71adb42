package dev.wend;

import dev.wend.engine.FormTrial;
import dev.wend.engine.Task;

/**
 * A problem with the moves and goals of another. However many of these are stacked, the rules are
 * one call away, which the JVM can inline.
 */
abstract class WithSameRules<S, A> extends ForwardingProblem<S, A>
    implements FormTrial.Wanted<S, A> {
  private final Problem<S, A> original;
  private final Problem<S, A> rules;

  WithSameRules(Problem<S, A> original) {
    super(original);
    this.original = original;
    this.rules = original instanceof WithSameRules<S, A> stacked ? stacked.rules : original;
  }

  @Override
  public void tryForms(Task<S, A> task) {
    if (original instanceof WithSameRules<S, A> stacked) {
      stacked.tryForms(task);
    }
  }

  @Override
  public final boolean isGoal(S state) {
    return rules.isGoal(state);
  }

  @Override
  public final void successors(S state, Successors<S, A> out) {
    rules.successors(state, out);
  }
}
