package dev.wend.problems.text;

import dev.wend.problems.river.Bank;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Who stands on each bank of a river, and where the boat is. On one line it reads {@code H1 W1 boat
 * | H2 W2}, with a dash for an empty bank.
 */
public record RiverScene(List<String> left, List<String> right, Bank boat) {
  private static final String BOAT = "boat";
  private static final String NOBODY = "-";
  private static final int WIDEST_LINE = 30;

  /** Reads the banks, in lower case. The boat is on the left unless it is named on the right. */
  public static RiverScene parse(String text, String example) {
    List<List<String>> banks = Notation.sections(text).stream().map(Notation::words).toList();
    if (banks.size() != 2) {
      throw new IllegalArgumentException(
          "Write the two banks with a bar between them, as in '" + example + "'");
    }
    if (banks.get(0).contains(BOAT) && banks.get(1).contains(BOAT)) {
      throw new IllegalArgumentException("The boat cannot be at both banks");
    }
    Bank boat = banks.get(1).contains(BOAT) ? Bank.RIGHT : Bank.LEFT;
    return new RiverScene(people(banks.get(0)), people(banks.get(1)), boat);
  }

  private static List<String> people(List<String> words) {
    return words.stream().filter(word -> !word.equals(BOAT) && !word.equals(NOBODY)).toList();
  }

  /** Those on both banks. */
  public List<String> everyone() {
    return Stream.concat(left.stream(), right.stream()).toList();
  }

  /** Refuses the scene unless it names each of {@code cast} once, and nobody else. */
  public void checkCast(List<String> cast) {
    List<String> named = new ArrayList<>(everyone());
    for (String name : cast) {
      if (!named.remove(name.toLowerCase(Locale.ROOT))) {
        throw new IllegalArgumentException("'" + name + "' is on neither bank");
      }
    }
    if (!named.isEmpty()) {
      throw new IllegalArgumentException(
          "'" + named.get(0) + "' is named twice, or is not in this puzzle");
    }
  }

  /** The scene on one line, with the boat unless it goes without saying. */
  public String describe(boolean withBoat) {
    return side(left, withBoat && boat == Bank.LEFT)
        + " | "
        + side(right, withBoat && boat == Bank.RIGHT);
  }

  private static String side(List<String> people, boolean hasBoat) {
    String names = String.join(" ", people) + (hasBoat ? " " + BOAT : "");
    return names.isEmpty() ? NOBODY : names.strip();
  }

  /** The scene from above, with {@code width} characters for a bank, or fewer if that is wide. */
  public String draw(int width) {
    int room = Math.min(width, WIDEST_LINE);
    List<String> leftLines = wrapped(left, room);
    List<String> rightLines = wrapped(right, room);
    String mooring = boat == Bank.LEFT ? "\\__/ ~ ~ ~ ~" : "~ ~ ~ ~ \\__/";
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < Math.max(leftLines.size(), rightLines.size()); row++) {
      lines.add(
          Picture.right(row < leftLines.size() ? leftLines.get(row) : "", room)
              + " |"
              + (row == 0 ? mooring : " ~ ~ ~ ~ ~ ~")
              + "| "
              + (row < rightLines.size() ? rightLines.get(row) : ""));
    }
    return Picture.of(lines);
  }

  private static List<String> wrapped(List<String> names, int room) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String name : names) {
      if (!line.isEmpty() && line.length() + 1 + name.length() > room) {
        lines.add(line);
        line = "";
      }
      line = line.isEmpty() ? name : line + " " + name;
    }
    lines.add(line);
    return lines;
  }
}
