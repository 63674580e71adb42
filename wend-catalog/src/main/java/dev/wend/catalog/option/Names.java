package dev.wend.catalog.option;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Matches what a user typed to a name, whatever its letter case, spaces and hyphens. */
public final class Names {
  private static final int LONGEST_TYPO = 80;
  private static final int MOST_LISTED = 30;

  private Names() {}

  /** The choice that {@code typed} names; see {@link #match}. */
  public static <T extends Named> T choose(String kind, String typed, List<T> choices) {
    List<String> names = of(choices);
    return choices.get(names.indexOf(match(kind, typed, names)));
  }

  /** The names of {@code choices}, in order. */
  public static List<String> of(List<? extends Named> choices) {
    List<String> names = new ArrayList<>();
    for (Named choice : choices) {
      names.add(choice.name());
    }
    return names;
  }

  /**
   * The name that {@code typed} stands for.
   *
   * @param kind what is being named, for the message
   * @throws BadInputException if there is none; it suggests the nearest
   */
  public static String match(String kind, String typed, Collection<String> names) {
    Optional<String> name = find(typed, names);
    if (name.isPresent()) {
      return name.get();
    }
    String choices =
        names.size() > MOST_LISTED ? "" : " Choose from: " + String.join(", ", names) + ".";
    throw new BadInputException(
        "unknown " + kind + " '" + typed + "'." + suggestion(typed, names) + choices);
  }

  /** The name that {@code typed} stands for, if any. */
  public static Optional<String> find(String typed, Collection<String> names) {
    if (names.contains(typed)) {
      return Optional.of(typed);
    }
    String key = key(typed);
    return names.stream().filter(name -> key(name).equals(key)).findFirst();
  }

  /** " Did you mean …?" for the nearest name, or nothing if none is near. */
  public static String suggestion(String typed, Collection<String> names) {
    String key = key(typed);
    if (key.isEmpty() || key.length() > LONGEST_TYPO) {
      return "";
    }
    String suggestion = "";
    int least = 2 + key.length() / 4;
    for (String name : names) {
      String other = key(name);
      int distance = key.length() > 2 && other.startsWith(key) ? 1 : distance(key, other);
      if (distance < least) {
        least = distance;
        suggestion = " Did you mean " + name + "?";
      }
    }
    return suggestion;
  }

  /** What is left of a name for comparing: "IDA*" and "ida-star" both give "idastar". */
  public static String key(String name) {
    return name.strip()
        .toLowerCase(Locale.ROOT)
        .replace("*", "star")
        .replace("-", "")
        .replace("_", "")
        .replace(" ", "");
  }

  /** The fewest insertions, deletions, changes and swaps of neighbours that turn a into b. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
