/** The sliding-tile puzzle on any rectangle, with any goal. */
package dev.wend.problems.tiles;
