package dev.wend.problems.river;

/** What follows from the size of a boat alone. */
public final class Ferry {
  private Ferry() {}

  /**
   * The crossings that would bring everyone over if any company were safe: someone must row back,
   * so each round trip gains one seat less than the boat holds. This is a consistent estimate.
   */
  public static int fewestCrossings(int peopleOnLeft, Bank boat, int seats) {
    if (peopleOnLeft == 0) {
      return 0;
    }
    if (boat == Bank.RIGHT) {
      return 1 + fewestCrossings(peopleOnLeft + 1, Bank.LEFT, seats);
    }
    int gain = Math.max(1, seats - 1);
    return 1 + 2 * (Math.max(0, peopleOnLeft - 2) / gain);
  }
}
