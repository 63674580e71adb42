package dev.wend.problems.discs;

import dev.wend.form.Cursor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the rings in place. Move 2r turns ring r clockwise, and move 2r + 1 the other way. */
final class DiscsCursor implements Cursor<List<Integer>, Discs.Turn> {
  private final Rings rings;
  private final int[] turns;
  private final long moves;
  private final @Nullable NearestOf heuristic;

  DiscsCursor(Rings rings, int firstTurning, int[] turns, @Nullable NearestOf heuristic) {
    this.rings = rings;
    this.turns = turns;
    this.moves = (-1L >>> (Long.SIZE - 2 * turns.length)) & (-1L << (2 * firstTurning));
    this.heuristic = heuristic;
  }

  @Override
  public long moves() {
    return moves;
  }

  @Override
  public void apply(int move) {
    turns[move / 2] = rings.stepped(turns[move / 2], move % 2 == 0 ? 1 : -1);
  }

  @Override
  public void undo(int move) {
    apply(move ^ 1);
  }

  @Override
  public long movesBack(int move) {
    // On a ring of two numbers, both ways lead back.
    return (1L << (move ^ 1)) | (rings.radii() == 2 ? 1L << move : 0);
  }

  @Override
  public boolean isGoal() {
    return rings.addUp(turns);
  }

  @Override
  public List<Integer> state() {
    return Discs.list(turns);
  }

  @Override
  public Discs.Turn action(int move) {
    return new Discs.Turn(move / 2, move % 2 == 0);
  }

  @Override
  public double estimate() {
    return heuristic == null ? 0 : heuristic.estimate(turns);
  }
}
