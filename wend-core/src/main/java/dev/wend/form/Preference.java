package dev.wend.form;

import dev.wend.Search;
import java.util.function.Predicate;

/**
 * The moves that look most helpful in each state, known in planning as preferred operators. They
 * are advice to a search that {@linkplain Search#preferOperators asks for it}: no move is left out,
 * and no claim rests on them.
 */
@FunctionalInterface
public interface Preference<S, A> {
  /** Which of the moves from {@code state} are preferred. */
  Predicate<A> in(S state);
}
