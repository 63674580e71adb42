package dev.wend.engine.bounded;

import dev.wend.engine.Loop;
import dev.wend.engine.Method;
import dev.wend.engine.Task;

/** Simplified memory-bounded A*, which holds at most {@code capacity} nodes. */
public record MemoryBounded(int capacity) implements Method {
  @Override
  public boolean isInformed() {
    return true;
  }

  @Override
  public <S, A> Loop<S, A> prepare(Task<S, A> task) {
    return new MemoryBoundedLoop<>(task, capacity);
  }
}
