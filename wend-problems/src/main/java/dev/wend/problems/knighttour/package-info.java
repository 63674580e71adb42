/** The knight's tour, open or closed. */
package dev.wend.problems.knighttour;
