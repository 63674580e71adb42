package dev.wend;

/**
 * A problem broke its contract, with a negative cost, say. The message names state, move and cause.
 */
public final class ProblemException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** An exception with the whole story in its message. */
  public ProblemException(String message) {
    super(message);
  }
}
