/** The fewest knight's moves between two squares. */
package dev.wend.problems.knightpath;
