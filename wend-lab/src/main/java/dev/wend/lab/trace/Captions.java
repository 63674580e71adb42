package dev.wend.lab.trace;

import dev.wend.Problem;
import dev.wend.lab.text.Numerals;
import dev.wend.lab.text.Words;
import dev.wend.watch.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The words that a trace and a tree both use for a node. */
final class Captions {
  private static final int LONGEST_STATE = 100;
  private static final int LONGEST_ACTION = 40;

  private Captions() {}

  static <S> String state(Problem<S, ?> problem, S state) {
    return Words.brief(problem.describe(state), LONGEST_STATE);
  }

  static String action(@Nullable Object action) {
    return Words.brief(Objects.toString(action, ""), LONGEST_ACTION);
  }

  static String scores(Node<?, ?> node) {
    return "g="
        + Numerals.shortCost(node.g())
        + " h="
        + Numerals.shortCost(node.h())
        + " f="
        + Numerals.shortCost(node.f());
  }

  static int atLeastOne(int cap) {
    if (cap < 1) {
      throw new IllegalArgumentException("The cap must be 1 or more, not " + cap);
    }
    return cap;
  }
}
