package dev.wend;

/** Why a search ended before it had settled the question. */
public enum Reason {
  TIME_LIMIT("the time limit was reached"),
  NODE_LIMIT("the node limit was reached"),
  DEPTH_LIMIT("paths were cut off at the depth limit"),
  COST_LIMIT("paths were cut off at the cost limit"),
  MEMORY_LIMIT("the memory limit was reached, or the heap is full"),
  CANCELLED("the search was cancelled"),
  STUCK("the method is incomplete and got stuck"),
  UNPROVED_DEAD_ENDS("states were dropped as dead ends by a heuristic not declared admissible");

  private final String explanation;

  Reason(String explanation) {
    this.explanation = explanation;
  }

  /** The reason as a clause for people to read. */
  public String explanation() {
    return explanation;
  }
}
