package dev.wend.problems.grid;

/**
 * Which steps may follow a jump on a cheapest path: the natural ones, which turn by 45 degrees at
 * most, and the forced ones, which turn square round the corner of a wall. After any other, there
 * is a shorter way past the jump point. Sets of steps are sets of {@link Step#bit}s.
 */
final class Turns {
  static final int ANY = Step.SETS - 1;

  /** Each part has one of three signs, and either may be the longer, or neither. */
  private static final int HEADINGS = 27;

  private static final int[] STEPS_OF_HEADING = new int[HEADINGS];
  private static final byte[] AFTER = new byte[HEADINGS * Step.SETS];

  static {
    for (int dx = -2; dx <= 2; dx++) {
      for (int dy = -2; dy <= 2; dy++) {
        if (dx != 0 || dy != 0) {
          tabulate(dx, dy);
        }
      }
    }
  }

  private Turns() {}

  /** The steps that a jump consists of. */
  static int stepsOf(int dx, int dy) {
    return STEPS_OF_HEADING[heading(dx, dy)];
  }

  /** The steps that may follow a jump to a cell with these exits. */
  static int after(int dx, int dy, byte exits) {
    return AFTER[heading(dx, dy) * Step.SETS + (exits & ANY)] & ANY;
  }

  private static int heading(int dx, int dy) {
    return HEADINGS / 2
        + 9 * Integer.signum(dx)
        + 3 * Integer.signum(dy)
        + Integer.signum(Math.abs(dx) - Math.abs(dy));
  }

  /** A jump's steps can be taken in any order, so whatever follows must suit both kinds. */
  private static void tabulate(int dx, int dy) {
    Step first = Step.towards(dx, dy);
    Step last =
        Math.abs(dx) == Math.abs(dy)
            ? first
            : Math.abs(dx) > Math.abs(dy) ? Step.towards(dx, 0) : Step.towards(0, dy);
    int heading = heading(dx, dy);
    STEPS_OF_HEADING[heading] = first.bit | last.bit;
    int afterFirst = natural(first);
    int afterLast = natural(last);
    for (int exits = 0; exits < Step.SETS; exits++) {
      AFTER[heading * Step.SETS + exits] =
          (byte) ((afterFirst | forced(first, exits)) & (afterLast | forced(last, exits)));
    }
  }

  private static int natural(Step step) {
    int steps = 0;
    for (Step next : Step.ALL) {
      steps |= step.dx * next.dx + step.dy * next.dy > 0 ? next.bit : 0;
    }
    return steps;
  }

  private static int forced(Step step, int exits) {
    int steps = 0;
    for (int side = -1; side <= 1 && step.length() == 1; side += 2) {
      int dx = side * step.dy;
      int dy = side * step.dx;
      boolean wallBehind = (exits & Step.towards(dx - step.dx, dy - step.dy).bit) == 0;
      steps |= wallBehind ? Step.towards(dx, dy).bit : 0;
    }
    return steps;
  }
}
