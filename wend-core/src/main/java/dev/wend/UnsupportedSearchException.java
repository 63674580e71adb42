package dev.wend;

/** A method needs something that the problem lacks, or does not take one of its settings. */
public final class UnsupportedSearchException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** An exception whose message says what is missing and how to supply it. */
  public UnsupportedSearchException(String message) {
    super(message);
  }
}
