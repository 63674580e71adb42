/**
 * Cheapest routes on a map of places and roads. Read a {@link dev.wend.problems.route.RoadMap}, and
 * search a {@link dev.wend.problems.route.Route} across it.
 */
package dev.wend.problems.route;
