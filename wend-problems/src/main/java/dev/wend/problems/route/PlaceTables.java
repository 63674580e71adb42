package dev.wend.problems.route;

import dev.wend.problems.earth.Globe;
import dev.wend.problems.table.Table;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Reads tables with one place in each row: its coordinates, or its estimate. */
final class PlaceTables {
  private static final String[] LATITUDE = Globe.latitudeHeadings();
  private static final String[] LONGITUDE = Globe.longitudeHeadings();
  private static final String[] AXES = {"x", "y"};
  private static final String[] ESTIMATE = {"estimate", "heuristic", "h", "distance", "cost"};
  private static final String[] SECOND_NAMES = {"capital", "name", "city", "town", "label"};

  static final List<String> HEADINGS =
      Columns.headings(LATITUDE, LONGITUDE, AXES, ESTIMATE, Columns.NAMES);

  /**
   * What a table of coordinates says.
   *
   * @param secondNames by place, such as the capital of a province
   */
  record Gazetteer(Coordinates coordinates, Map<Integer, String> secondNames) {}

  private PlaceTables() {}

  static Gazetteer readCoordinates(Table table, Places places) throws IOException {
    OptionalInt latitude = table.column(LATITUDE);
    OptionalInt longitude = table.column(LONGITUDE);
    boolean onGlobe = latitude.isPresent() && longitude.isPresent();
    int x = (onGlobe ? longitude : table.column("x")).orElse(-1);
    int y = (onGlobe ? latitude : table.column("y")).orElse(-1);
    if (x < 0 || y < 0) {
      throw table.error(
          "the columns need headings, to tell a globe from a plane: place,latitude,longitude or place,x,y");
    }
    int name = Columns.naming(table, places, x, y);
    OptionalInt secondName =
        Stream.of(SECOND_NAMES)
            .flatMapToInt(heading -> table.column(heading).stream())
            .filter(column -> column != name)
            .findFirst();
    PlaceValues points = new PlaceValues(places, 2, "position");
    Map<Integer, String> secondNames = new HashMap<>();
    while (table.next()) {
      Columns.checkWidth(table, table.header().size());
      int place =
          points.put(
              table.text(name, "place"),
              table::error,
              onGlobe
                  ? axis(table, x, "longitude", 360)
                  : axis(table, x, "x", Coordinates.FURTHEST),
              onGlobe ? axis(table, y, "latitude", 90) : axis(table, y, "y", Coordinates.FURTHEST));
      if (place != Places.NONE
          && secondName.isPresent()
          && !table.cell(secondName.getAsInt()).isEmpty()) {
        secondNames.put(place, table.cell(secondName.getAsInt()));
      }
    }
    points.requireAny(table::error);
    return new Gazetteer(
        onGlobe ? Coordinates.onGlobe(points, 1) : Coordinates.onPlane(points), secondNames);
  }

  private static double axis(Table table, int column, String what, double most) {
    return Coordinates.within(most, table.number(column, what), what, table::error);
  }

  static PlaceValues readEstimates(Table table, Places places) throws IOException {
    int estimate =
        table
            .column(ESTIMATE)
            .orElse(Columns.numeric(table).filter(column -> column > 0).findFirst().orElse(1));
    int name = Columns.naming(table, places, estimate);
    int width = Columns.allowed(table, estimate + 1);
    PlaceValues estimates = new PlaceValues(places, 1, "estimate");
    while (table.next()) {
      Columns.checkWidth(table, width);
      estimates.put(
          table.text(name, "place"), table::error, Columns.amount(table, estimate, "estimate"));
    }
    estimates.requireAny(table::error);
    return estimates;
  }
}
