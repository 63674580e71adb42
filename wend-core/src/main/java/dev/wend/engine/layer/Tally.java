package dev.wend.engine.layer;

/** The counts of some visited states. */
public final class Tally implements java.io.Serializable {
  private static final long serialVersionUID = 1;

  /** How many were visited. */
  public long states;

  /** How many moves leave them. */
  public long moves;

  /** The most that leave any one. */
  public int mostMoves;

  /** Those that are no goal and have no move. */
  public long deadEnds;

  /** Those that are goals. */
  public long goals;

  /** No states yet. */
  public Tally() {}

  /** Counts one more state. */
  public void count(boolean isGoal, int itsMoves) {
    states++;
    moves += itsMoves;
    mostMoves = Math.max(mostMoves, itsMoves);
    if (isGoal) {
      goals++;
    } else if (itsMoves == 0) {
      deadEnds++;
    }
  }

  /** Counts the states of another tally as well. */
  public void add(Tally other) {
    states += other.states;
    moves += other.moves;
    mostMoves = Math.max(mostMoves, other.mostMoves);
    deadEnds += other.deadEnds;
    goals += other.goals;
  }
}
