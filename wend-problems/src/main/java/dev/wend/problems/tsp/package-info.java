/**
 * The travelling salesman's shortest round trip, in three forms: {@link
 * dev.wend.problems.tsp.Salesman} extends a path a city at a time and gives local search its whole
 * tours, and {@link dev.wend.problems.tsp.EdgeChoices} proves a tour the shortest.
 */
package dev.wend.problems.tsp;
