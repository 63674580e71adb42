package dev.wend.problems.route;

import dev.wend.problems.table.Formats;
import dev.wend.problems.table.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the graphs (.gr) and coordinates (.co) of the DIMACS shortest-path challenge. */
final class Dimacs {
  private static final Pattern OPENING =
      Pattern.compile("(?i)c|c [^,;\\t|]{8}.*|p\\s+(sp|aux)\\s.*");

  /** Nodes take memory, so only this many may be declared beyond those that the arcs can touch. */
  private static final int MOST_ISOLATED = 1_000_000;

  private static final double MICRODEGREES = 1e6;

  private Dimacs() {}

  static boolean isFormatOf(Path file) throws IOException {
    return !Formats.isTable(file, "gr|co|dimacs", OPENING);
  }

  static Network readGraph(Path file) throws IOException {
    try (Words words = Words.open(file)) {
      if (!(nextStatement(words) && words.skip("p") && words.skip("sp"))) {
        throw words.error("a DIMACS graph must begin with 'p sp NODES ARCS'");
      }
      long headerLine = words.line();
      int nodes = words.integer("number of nodes", 1, Integer.MAX_VALUE - 1);
      int arcs = words.integer("number of arcs", 0, Integer.MAX_VALUE);
      Roads roads = new Roads();
      while (nextStatement(words)) {
        expect(words, "a", "an arc, 'a FROM TO COST'");
        int from = words.integer("node", 1, nodes) - 1;
        int to = words.integer("node", 1, nodes) - 1;
        double cost = words.number("cost");
        if (cost < 0) {
          throw words.error("the cost " + Wording.number(cost) + " is negative");
        }
        roads.add(from, to, cost, true);
      }
      if (roads.size() < arcs || nodes > 2L * roads.size() + MOST_ISOLATED) {
        String promise =
            roads.size() < arcs ? Wording.count(arcs, "arc") : Wording.count(nodes, "node");
        throw words.errorAt(headerLine, shortfall(promise, Wording.count(roads.size(), "arc")));
      }
      return Network.of(new Places.Numbered(nodes), roads, Optional.of(""));
    }
  }

  /**
   * Longitude and latitude in millionths of a degree; numbers too large for that lie on a plane.
   */
  static Coordinates readCoordinates(Path file, Places places) throws IOException {
    try (Words words = Words.open(file)) {
      if (!(nextStatement(words)
          && words.skip("p")
          && words.skip("aux")
          && words.skip("sp")
          && words.skip("co"))) {
        throw words.error("DIMACS coordinates must begin with 'p aux sp co NODES'");
      }
      long headerLine = words.line();
      int promised = words.integer("number of nodes", 1, Integer.MAX_VALUE);
      PlaceValues points = new PlaceValues(places, 2, "position");
      boolean onGlobe = true;
      long held = 0;
      for (; nextStatement(words); held++) {
        expect(words, "v", "a node, 'v NODE X Y'");
        String node = Integer.toString(words.integer("node", 1, promised));
        double x = Coordinates.within(Coordinates.FURTHEST, words.number("x"), "x", words::error);
        double y = Coordinates.within(Coordinates.FURTHEST, words.number("y"), "y", words::error);
        onGlobe &= Math.abs(x) <= 180 * MICRODEGREES && Math.abs(y) <= 90 * MICRODEGREES;
        points.put(node, words::error, x, y);
      }
      if (held < promised) {
        throw words.errorAt(
            headerLine, shortfall(Wording.count(promised, "node"), Wording.count(held, "node")));
      }
      points.requireAny(cause -> words.errorAt(0, cause));
      return onGlobe ? Coordinates.onGlobe(points, MICRODEGREES) : Coordinates.onPlane(points);
    }
  }

  private static String shortfall(String promised, String held) {
    return "the header promises " + promised + ", but the file holds only " + held;
  }

  private static boolean nextStatement(Words words) throws IOException {
    while (words.nextLine()) {
      if (!words.skip("c")) {
        return true;
      }
    }
    return false;
  }

  private static void expect(Words words, String letter, String what) throws IOException {
    if (!words.skip(letter)) {
      throw words.error("expected " + what + ", not " + Words.quoted(words.rest()));
    }
  }
}
