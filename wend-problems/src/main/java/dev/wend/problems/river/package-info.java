/** What the river-crossing puzzles share: two banks and a boat. */
package dev.wend.problems.river;
