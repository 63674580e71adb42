package dev.wend.problems.tsp;

import dev.wend.problems.earth.Globe;

/** A distance as a function of how far apart two points are along each axis. */
enum Metric {
  STRAIGHT,
  /** Kilometres over the Earth, between points on the unit sphere. */
  GREAT_CIRCLE,
  EUC,
  MAN,
  MAX,
  CEIL,
  ATT,
  /** TSPLIB's whole kilometres, between points on the unit sphere. */
  GEO,
  XRAY1,
  XRAY2;

  private static final double TSPLIB_EARTH_RADIUS = 6378.388;

  /** The distance, from differences that are not negative. */
  double of(double dx, double dy, double dz) {
    double square = dx * dx + dy * dy + dz * dz;
    return switch (this) {
      case STRAIGHT -> Math.sqrt(square);
      case GREAT_CIRCLE -> Globe.kilometres(square);
      case EUC -> nearestWhole(Math.sqrt(square));
      case MAN -> nearestWhole(dx + dy + dz);
      case MAX -> nearestWhole(Math.max(dx, Math.max(dy, dz)));
      case CEIL -> Math.ceil(Math.sqrt(square));
      case ATT -> Math.ceil(Math.sqrt(square / 10));
      case GEO -> Math.floor(TSPLIB_EARTH_RADIUS * Globe.angle(square) + 1);
      case XRAY1 -> slowestMotor(turn(dx), dy, dz);
      case XRAY2 -> slowestMotor(turn(dx) / 1.25, dy / 1.5, dz / 1.15);
    };
  }

  /** No two points that differ by this much or more are closer. */
  double atLeast(double dx, double dy, double dz) {
    return of(this == XRAY1 || this == XRAY2 ? 0 : dx, dy, dz);
  }

  boolean isWhole() {
    return this != STRAIGHT && this != GREAT_CIRCLE;
  }

  private static double nearestWhole(double value) {
    return Math.floor(value + 0.5);
  }

  private static double turn(double degrees) {
    return Math.min(degrees, Math.abs(degrees - 360));
  }

  private static double slowestMotor(double first, double second, double third) {
    return nearestWhole(100 * Math.max(first, Math.max(second, third)));
  }
}
