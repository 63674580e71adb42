package dev.wend.explore;

import dev.wend.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What lies within reach of the start. A layer holds the states that the same least number of moves
 * leads to, whatever the moves cost. Only whole layers are counted, so after a limit every figure
 * is still exact for the states within {@link #radius} moves.
 *
 * @param layers the number of states at each depth, from 0
 * @param moves how many moves leave those states
 * @param mostMoves the most that leave any one
 * @param deadEnds the states that are no goal and have no move
 * @param goals the goal states; their moves are followed like any others
 * @param nearestGoal the depth of the first layer with a goal
 * @param hardest up to {@link #MOST_HARDEST} states of the last layer, the farthest from the start
 * @param stoppedBy why states remain uncounted, if any do
 */
public record Census<S>(
    List<Long> layers,
    long moves,
    int mostMoves,
    long deadEnds,
    long goals,
    OptionalInt nearestGoal,
    List<S> hardest,
    Optional<Reason> stoppedBy,
    Duration elapsed) {

  /** How many of the farthest states are kept. */
  public static final int MOST_HARDEST = 10;

  /** Copies the lists. */
  public Census {
    layers = List.copyOf(layers);
    hardest = List.copyOf(hardest);
  }

  /** Whether everything reachable was counted. */
  public boolean isComplete() {
    return stoppedBy.isEmpty();
  }

  /** The states in all the layers. */
  public long states() {
    long states = 0;
    for (long layer : layers) {
      states += layer;
    }
    return states;
  }

  /** The depth of the last layer, or 0 if none was counted. */
  public int radius() {
    return Math.max(0, layers.size() - 1);
  }

  /** The mean number of moves from a state, if any state was counted. */
  public OptionalDouble branching() {
    return layers.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of((double) moves / states());
  }
}
