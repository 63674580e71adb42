package dev.wend.pattern;

import dev.wend.Problem;
import dev.wend.engine.Expansion;
import dev.wend.engine.Faults;
import dev.wend.engine.Footprint;
import dev.wend.form.Preparation;
import dev.wend.form.StateHash;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The cost to a goal from every state that a small problem's start can reach. It lists the states
 * and their moves forwards, and then runs Dijkstra's method back from the goals, so the problem
 * needs no predecessors, no numbering and no whole costs.
 */
final class ExploredTable<T, A> implements Preparation {
  private static final long ROUND_NANOS = 200_000;
  private static final int BYTES_PER_STATE = 90;
  private static final int BYTES_PER_MOVE = 32;

  /** A move into a state, and the rest of the moves into it. */
  private record Arrow(Place from, double cost, @Nullable Arrow next) {}

  private record Waiting(Place place, double distance) {}

  private static final class Place {
    double distance = Double.POSITIVE_INFINITY;
    @Nullable Arrow into;
  }

  private final Problem<T, A> problem;
  private final Map<Object, Place> places = new HashMap<>();
  private final List<T> states = new ArrayList<>();
  private final Queue<Waiting> frontier =
      new PriorityQueue<>(Comparator.comparingDouble(Waiting::distance));
  private final Footprint footprint = new Footprint();
  private final Expansion<T, A> moves;
  private int expanded;
  private long arrows;
  private long followed;
  private volatile boolean done;

  ExploredTable(Problem<T, A> problem) {
    Faults.checkComparable(problem, problem.start());
    this.problem = problem;
    this.moves = new Expansion<>(problem);
    placeOf(problem.start());
  }

  /** The cost from {@code state}; 0 for one that the start does not reach, which is consistent. */
  double distance(T state) {
    while (!done) {
      advance();
    }
    Place place = places.get(StateHash.key(state));
    return place == null ? 0 : place.distance;
  }

  @Override
  public synchronized void advance() {
    long end = System.nanoTime() + ROUND_NANOS;
    while (!done && System.nanoTime() - end < 0) {
      if (expanded < states.size()) {
        expand(states.get(expanded));
        expanded++;
      } else if (frontier.isEmpty()) {
        done = true;
      } else {
        settleNearest();
      }
    }
  }

  private Place placeOf(T state) {
    Object key = StateHash.key(state);
    Place place = places.get(key);
    if (place == null) {
      // Listed first, so that running out of memory here cannot leave a state unexpanded.
      states.add(state);
      place = new Place();
      places.put(key, place);
    }
    return place;
  }

  private void expand(T state) {
    Place from = placeOf(state);
    if (problem.isGoal(state)) {
      reach(from, 0);
    }
    moves.replace(state);
    for (int move = 0; move < moves.size(); move++) {
      Place to = placeOf(moves.state(move));
      to.into = new Arrow(from, moves.cost(move), to.into);
      arrows++;
    }
  }

  /** The entry stays in the frontier until its moves are used up, so a step can be taken again. */
  private void settleNearest() {
    Place place = frontier.element().place();
    Arrow arrow = place.into;
    if (arrow == null) {
      frontier.remove();
    } else {
      reach(arrow.from(), place.distance + arrow.cost());
      place.into = arrow.next();
      followed++;
    }
  }

  private void reach(Place place, double distance) {
    if (distance < place.distance) {
      frontier.add(new Waiting(place, distance));
      place.distance = distance;
    }
  }

  @Override
  public String name() {
    return Patterns.SMALLER;
  }

  @Override
  public boolean isDone() {
    return done;
  }

  @Override
  public boolean isAtHand() {
    return done;
  }

  @Override
  public synchronized double progress() {
    return done ? 1 : ((double) expanded / states.size() + followed / (arrows + 1.0)) / 2;
  }

  @Override
  public synchronized long bytes() {
    return (long) BYTES_PER_STATE * states.size()
        + BYTES_PER_MOVE * arrows
        + footprint.of(states.size(), states::get);
  }

  @Override
  public boolean isThreadSafe() {
    return false;
  }
}
