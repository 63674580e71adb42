package dev.wend.engine.bestfirst;

import dev.wend.Direction;
import dev.wend.Duplicates;
import dev.wend.UnsupportedSearchException;
import dev.wend.engine.Loop;
import dev.wend.engine.Method;
import dev.wend.engine.Settings;
import dev.wend.engine.Task;

/** Search from both ends: two uniform-cost halves, or two that meet in the middle by estimates. */
public record Bidirectional(boolean isInformed) implements Method {

  @Override
  public <S, A> Loop<S, A> prepare(Task<S, A> task) {
    Settings settings = task.settings();
    settings.refuseMaxSuccessors();
    if (settings.direction() != Direction.FORWARD) {
      throw new UnsupportedSearchException(
          "bidirectional search runs both ways, so it takes no direction");
    }
    if (settings.duplicates() != null && settings.duplicates() != Duplicates.ALL) {
      throw new UnsupportedSearchException(
          "bidirectional search must remember every state to see its halves meet, so the only"
              + " policy for duplicates that it takes is all");
    }
    return new BidirectionalLoop<>(task, isInformed);
  }
}
