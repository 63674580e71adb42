package dev.wend;

/**
 * A problem with the moves and goals of another. However many of these are stacked, the rules are
 * one call away, which the JVM can inline.
 */
abstract class WithSameRules<S, A> extends ForwardingProblem<S, A> {
  private final Problem<S, A> rules;

  WithSameRules(Problem<S, A> original) {
    super(original);
    this.rules = original instanceof WithSameRules<S, A> stacked ? stacked.rules : original;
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
