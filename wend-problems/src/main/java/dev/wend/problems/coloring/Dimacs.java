package dev.wend.problems.coloring;

import dev.wend.problems.table.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Reads a graph in the DIMACS colouring format. */
final class Dimacs {
  static final Pattern OPENING = Pattern.compile("(?i)c(\\s.*)?|p\\s+\\w+\\s+\\d+\\s+\\d+");

  private Dimacs() {}

  static Regions read(Path file) throws IOException {
    try (Words words = Words.open(file)) {
      if (!nextStatement(words) || !words.skip("p")) {
        throw words.error("the graph must begin with a line such as 'p edge 5 8'");
      }
      long header = words.line();
      words.word("format");
      int size = words.integer("number of vertices", 1, Regions.MOST);
      int promised = words.integer("number of edges", 0, Regions.MOST_BORDERS);
      Regions.Builder builder = new Regions.Builder();
      int listed = 0;
      for (; nextStatement(words); listed++) {
        readEdge(words, size, builder);
      }
      Regions regions = builder.build(size);
      // Some files list each edge once and count it in both directions.
      if (listed < promised && (2 * listed != promised || listed != regions.borders())) {
        throw words.errorAt(
            header, "this promises " + promised + " edges, but there are " + listed);
      }
      return regions;
    }
  }

  /** Passes over comments, and the vertex weights that colouring has no use for. */
  private static boolean nextStatement(Words words) throws IOException {
    while (words.nextLine()) {
      if (!words.beginsWith("cC#%") && !words.skip("n")) {
        return true;
      }
    }
    return false;
  }

  private static void readEdge(Words words, int size, Regions.Builder builder) throws IOException {
    if (!words.skip("e")) {
      throw words.error(Words.quoted(words.rest()) + " is not an edge such as 'e 1 2'");
    }
    int one = words.integer("vertex", 1, size);
    int other = words.integer("vertex", 1, size);
    try {
      builder.border(one - 1, other - 1);
    } catch (IllegalArgumentException refused) {
      throw words.error(String.valueOf(refused.getMessage()));
    }
  }
}
