package dev.wend.problems.coloring;

import dev.wend.Plan;
import dev.wend.local.Candidate;

/** A colour for every region, changed in place. A move names a region and its new colour. */
abstract class Recolouring implements Candidate<Painting, Paint> {
  final Coloring problem;
  final int palette;
  final int[] colours;

  Recolouring(Coloring problem, int[] colours) {
    this.problem = problem;
    this.palette = problem.palette();
    this.colours = colours;
  }

  final long move(int region, int colour) {
    return (long) region * palette + colour;
  }

  final int region(long move) {
    return (int) (move / palette);
  }

  final int colour(long move) {
    return (int) (move % palette);
  }

  @Override
  public final Plan<Painting, Paint> plan() {
    return problem.plan(colours);
  }

  @Override
  public final Painting state() {
    Painting painting = Painting.EMPTY;
    for (int region = 0; region < colours.length; region++) {
      painting = new Painting(painting, region, colours[region]);
    }
    return painting;
  }

  @Override
  public final Paint action(long move) {
    return new Paint(problem.regions().name(region(move)), colour(move));
  }

  @Override
  public final long fingerprint() {
    long hash = 0;
    for (int colour : colours) {
      hash = Long.rotateLeft(hash + colour + 1, 29) * 0x9E3779B97F4A7C15L;
    }
    return hash;
  }
}
