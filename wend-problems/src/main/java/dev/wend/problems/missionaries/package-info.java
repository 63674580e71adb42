/** Missionaries and cannibals. */
package dev.wend.problems.missionaries;
