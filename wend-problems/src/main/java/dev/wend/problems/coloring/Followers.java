package dev.wend.problems.coloring;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Painters that follow the states that are expanded. A thread's next state is usually near its last
 * and far from any other thread's, so each gets back the painter that it had.
 */
final class Followers {
  private record Idle(Painter painter, Thread lastUser) {}

  private final Coloring problem;
  private final List<Idle> idle = new ArrayList<>();

  Followers(Coloring problem) {
    this.problem = problem;
  }

  /** A painter at {@code state} that no one else has until it is given back. */
  Painter borrow(Painting state) {
    Painter painter = take().orElseGet(() -> new Painter(problem, true));
    painter.moveTo(state);
    return painter;
  }

  /** This thread's own, or else any once there are enough for every core. */
  private synchronized Optional<Painter> take() {
    for (int i = 0; i < idle.size(); i++) {
      if (idle.get(i).lastUser().equals(Thread.currentThread())) {
        return Optional.of(idle.remove(i).painter());
      }
    }
    return idle.size() < Runtime.getRuntime().availableProcessors()
        ? Optional.empty()
        : Optional.of(idle.remove(0).painter());
  }

  synchronized void giveBack(Painter painter) {
    idle.add(new Idle(painter, Thread.currentThread()));
  }
}
