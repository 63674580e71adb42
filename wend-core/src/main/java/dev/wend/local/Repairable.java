package dev.wend.local;

import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.random.RandomGenerator;

/**
 * A candidate in which a move affects only a few parts, so that iterated local search can kick it
 * and climb again around the damage in time that does not grow with its size. Parts are numbered
 * from 0 to below {@link Landscape#size}.
 */
public interface Repairable<S, A> extends Candidate<S, A> {

  /** A move that involves {@code part} and lowers the value, or {@link #NO_MOVE}. */
  long improvingMove(int part);

  /** Names the parts that are worth another look after {@code move}, which is not yet made. */
  void partsAffected(long move, IntConsumer parts);

  /**
   * Disturbs the candidate a little, in a way that no one improving move takes back.
   *
   * @param make makes each move that it is given, at once
   */
  void kick(RandomGenerator random, LongConsumer make);
}
