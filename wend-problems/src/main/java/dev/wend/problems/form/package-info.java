/** Packings and reversals that serve several puzzles. */
package dev.wend.problems.form;
