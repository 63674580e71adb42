/**
 * Paths on game maps and mazes. A {@link dev.wend.problems.grid.GridMap} is what a file holds, and
 * a {@link dev.wend.problems.grid.Grid} answers queries on it.
 */
package dev.wend.problems.grid;
