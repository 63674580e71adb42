package dev.wend.problems.route;

import dev.wend.problems.table.Words;
import java.util.Collection;

/** The names of a map's places, which are indexed from 0. */
sealed interface Places permits Places.Numbered, NamedPlaces {
  int NONE = -1;

  int size();

  String name(int index);

  /** The place that a user or another file means by {@code typed}, or {@link #NONE}. */
  int find(String typed);

  /** What to say when {@link #find} fails; {@code alsoKnown} may be suggested too. */
  String whyUnknown(String typed, Collection<String> alsoKnown);

  /** Places that are called 1, 2, 3 and so on. */
  record Numbered(int size) implements Places {
    @Override
    public String name(int index) {
      return Integer.toString(index + 1);
    }

    @Override
    public int find(String typed) {
      try {
        int number = Integer.parseInt(typed.strip());
        return number >= 1 && number <= size ? number - 1 : NONE;
      } catch (NumberFormatException notANumber) {
        return NONE;
      }
    }

    @Override
    public String whyUnknown(String typed, Collection<String> alsoKnown) {
      return "unknown place " + Words.quoted(typed) + ". The nodes are numbered from 1 to " + size;
    }
  }
}
