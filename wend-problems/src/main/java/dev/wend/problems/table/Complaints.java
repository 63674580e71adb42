package dev.wend.problems.table;

/** The one form of every error about a file. */
public final class Complaints {
  private static final int LONGEST_QUOTE = 40;

  private Complaints() {}

  /** An error about a line, counted from 1, or about the whole file if that is 0. */
  public static IllegalArgumentException about(Object file, long line, String cause) {
    return new IllegalArgumentException(file + (line > 0 ? ", line " + line : "") + ": " + cause);
  }

  /** Text from the file, cut short and made safe for a terminal. */
  static String quoted(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
  }
}
