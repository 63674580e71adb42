package dev.wend.explore;

/** The counts of some visited states. */
final class Tally {
  long states;
  long moves;
  int mostMoves;
  long deadEnds;
  long goals;

  void count(boolean isGoal, int itsMoves) {
    states++;
    moves += itsMoves;
    mostMoves = Math.max(mostMoves, itsMoves);
    if (isGoal) {
      goals++;
    } else if (itsMoves == 0) {
      deadEnds++;
    }
  }

  void add(Tally other) {
    states += other.states;
    moves += other.moves;
    mostMoves = Math.max(mostMoves, other.mostMoves);
    deadEnds += other.deadEnds;
    goals += other.goals;
  }
}
