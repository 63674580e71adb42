/** The reading of what users type, and the wording that the puzzles share. */
package dev.wend.problems.text;
