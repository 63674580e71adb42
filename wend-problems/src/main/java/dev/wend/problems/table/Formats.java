package dev.wend.problems.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a table from a file in a format of its own. */
public final class Formats {
  private Formats() {}

  /**
   * Whether to read a file as a {@link Table}. Its extension decides if that is a usual one, and
   * otherwise its first line. A pipe cannot be read twice, and is taken for the other format.
   *
   * @param extensions those of the other format, in lower case and parted by bars
   * @param opening what the first line of the other format looks like
   */
  public static boolean isTable(Path file, String extensions, Pattern opening) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".csv") || name.endsWith(".tsv")) {
      return true;
    }
    if (name.matches("(?s).*\\.(" + extensions + ")") || !Files.isRegularFile(file)) {
      return false;
    }
    try (Words words = Words.open(file)) {
      return !words.nextLine() || !opening.matcher(words.rest()).matches();
    }
  }
}
