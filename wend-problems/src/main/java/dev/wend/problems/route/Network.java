package dev.wend.problems.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Places and the arcs between them: all of a map but its coordinates.
 *
 * @param in the same as {@code out} if every road is two-way
 * @param islands no route joins two places whose labels differ
 * @param hasCosts whether the roads were given costs; otherwise each costs 1 until it is measured
 * @param remarks how the input was understood
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Network(
    Places places, Arcs out, Arcs in, int[] islands, boolean hasCosts, List<String> remarks) {

  /** {@code costs} says where the costs came from, and is empty if there are none. */
  static Network of(Places places, Roads roads, Optional<String> costs) {
    int oneWay = roads.oneWayCount();
    String kind = oneWay == 0 ? "two-way road" : oneWay == roads.size() ? "one-way road" : "road";
    List<String> remarks = new ArrayList<>();
    remarks.add(
        Wording.count(places.size(), "place")
            + " and "
            + Wording.count(roads.size(), kind)
            + costs.orElse(", with no costs given")
            + ".");
    if (places instanceof NamedPlaces named) {
      remarks.addAll(named.remarks());
    }
    Arcs out = Arcs.of(roads, places.size(), false);
    Arcs in = oneWay == 0 ? out : Arcs.of(roads, places.size(), true);
    return new Network(
        places, out, in, roads.islands(places.size()), costs.isPresent(), List.copyOf(remarks));
  }

  /** This network with the costs that a symmetric measure gives. */
  Network costing(Arcs.Measure measure) {
    Arcs measured = out.costing(measure);
    return new Network(
        places, measured, in.equals(out) ? measured : in.costing(measure), islands, true, remarks);
  }

  String describe(Arcs.Tightest arc) {
    return places.name(arc.from())
        + " to "
        + places.name(arc.to())
        + " costs "
        + Wording.number(arc.cost());
  }
}
