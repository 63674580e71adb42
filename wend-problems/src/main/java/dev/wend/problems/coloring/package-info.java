/** Colouring a map or graph so that neighbours differ, with k colours or with the fewest. */
package dev.wend.problems.coloring;
