package dev.wend.problems.table;

import java.nio.file.Path;

/** The one form of every error about a file. */
final class Complaints {
  private static final int LONGEST_QUOTE = 40;

  private Complaints() {}

  static IllegalArgumentException about(Path file, long line, String cause) {
    return new IllegalArgumentException(file + (line > 0 ? ", line " + line : "") + ": " + cause);
  }

  /** Text from the file, cut short and made safe for a terminal. */
  static String quoted(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
  }
}
