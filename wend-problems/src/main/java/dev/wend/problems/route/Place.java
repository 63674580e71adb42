package dev.wend.problems.route;

import org.jspecify.annotations.Nullable;

/** A place on one map. Its name is looked up only when it is asked for. */
public final class Place {
  private final Places places;
  private final int index;

  Place(Places places, int index) {
    this.places = places;
    this.index = index;
  }

  /** Its position on the map, from 0, in the order in which places first appear. */
  public int index() {
    return index;
  }

  /** The name as the map first spells it; in a DIMACS file, the node's number. */
  public String name() {
    return places.name(index);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place place && index == place.index && places.equals(place.places);
  }

  @Override
  public int hashCode() {
    return index;
  }

  @Override
  public String toString() {
    return name();
  }
}
