package dev.wend.problems.route;

/** A move along one road. */
public record Leg(Place to, double cost) {
  @Override
  public String toString() {
    return "to " + to + " (" + Wording.number(cost) + ")";
  }
}
