/** Counts everything that a problem's start can reach. Begin with {@link Explorer}. */
package dev.wend.explore;
