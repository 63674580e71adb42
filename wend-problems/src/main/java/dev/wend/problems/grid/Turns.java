package dev.wend.problems.grid;

/**
 * Which steps need follow another, where costs are equal and corners may not be cut. Of all the
 * cheapest paths to a cell, one takes its diagonal steps as early as it can. That path goes on as
 * it came, or leaves a diagonal by one of its two parts, or is <em>forced</em> to turn round the
 * corner of a wall that it has just passed. Sets of steps are sets of {@link Step#bit}s.
 */
final class Turns {
  static final int ANY = Step.SETS - 1;

  private static final byte[] AFTER = new byte[Step.ALL.size() * Step.SETS];

  static {
    for (Step step : Step.ALL) {
      int onward = step.bit;
      int[] sides = new int[2];
      int[] behind = new int[2];
      int[] turns = new int[2];
      for (int i = 0; i < 2; i++) {
        if (step.length() > 1) {
          onward |= Step.towards(i * step.dx, (1 - i) * step.dy).bit;
        } else {
          int dx = (2 * i - 1) * step.dy;
          int dy = (2 * i - 1) * step.dx;
          sides[i] = Step.towards(dx, dy).bit | step.opposite().bit;
          behind[i] = Step.towards(dx - step.dx, dy - step.dy).bit;
          turns[i] = Step.towards(dx, dy).bit | Step.towards(dx + step.dx, dy + step.dy).bit;
        }
      }
      for (int exits = 0; exits < Step.SETS; exits++) {
        int steps = onward;
        for (int i = 0; i < 2; i++) {
          steps |= (exits & (sides[i] | behind[i])) == sides[i] ? turns[i] : 0;
        }
        AFTER[step.index * Step.SETS + exits] = (byte) (steps & exits);
      }
    }
  }

  private Turns() {}

  /** Those of a cell's exits that may follow the step with this {@link Step#index}. */
  static int after(int step, byte exits) {
    return AFTER[step * Step.SETS + (exits & ANY)] & ANY;
  }

  /** Whether a straight step to a cell with these exits can force a turn. */
  static boolean forces(int step, byte exits) {
    return (after(step, exits) & ~(1 << step)) != 0;
  }
}
