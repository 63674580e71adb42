package dev.wend.engine.bounded;

import dev.wend.engine.Loop;
import dev.wend.engine.Method;
import dev.wend.engine.Task;

/** Korf's recursive best-first search. */
public record RecursiveBestFirst() implements Method {
  @Override
  public boolean isInformed() {
    return true;
  }

  @Override
  public <S, A> Loop<S, A> prepare(Task<S, A> task) {
    return new RecursiveBestFirstLoop<>(task);
  }
}
