package dev.wend.problems.route;

import dev.wend.problems.table.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The same few numbers for each place, as a second file gives them. It may leave places out. */
final class PlaceValues {
  /** Makes the error about the line that is being read. */
  interface Blame extends Function<String, IllegalArgumentException> {}

  private final Places places;
  private final int width;
  private final String what;
  private final double[] values;
  private final BitSet given = new BitSet();
  private @Nullable String firstStranger;

  PlaceValues(Places places, int width, String what) {
    this.places = places;
    this.width = width;
    this.what = what;
    this.values = new double[width * places.size()];
  }

  /** Returns the place, or {@link Places#NONE} for one that is not on the map. */
  int put(String name, Blame blame, double... numbers) {
    int place = places.find(name);
    if (place == Places.NONE) {
      firstStranger = firstStranger == null ? name : firstStranger;
      return place;
    }
    int at = width * place;
    if (given.get(place) && !Arrays.equals(values, at, at + width, numbers, 0, width)) {
      throw blame.apply(Words.quoted(name) + " has another " + what + " already");
    }
    given.set(place);
    System.arraycopy(numbers, 0, values, at, width);
    return place;
  }

  void requireAny(Blame blame) {
    if (given.isEmpty()) {
      throw blame.apply(
          "no place on the map is given its "
              + what
              + (firstStranger == null ? "" : ": " + places.whyUnknown(firstStranger, List.of())));
    }
  }

  int size() {
    return places.size();
  }

  /** One of a place's numbers; 0 if it has none. */
  double get(int place, int which) {
    return values[width * place + which];
  }

  /** Says which places were left out, other than {@code excused}, if any were. */
  Optional<String> gaps(int... excused) {
    BitSet covered = (BitSet) given.clone();
    Arrays.stream(excused).forEach(covered::set);
    int missing = size() - covered.cardinality();
    if (missing == 0) {
      return Optional.empty();
    }
    return Optional.of(
        Words.quoted(places.name(covered.nextClearBit(0)))
            + (missing == 1
                ? " has"
                : " and " + Wording.count(missing - 1, "other place") + " have")
            + " no "
            + what
            + (firstStranger == null
                ? ""
                : " (" + Words.quoted(firstStranger) + " is not on the map)"));
  }
}
