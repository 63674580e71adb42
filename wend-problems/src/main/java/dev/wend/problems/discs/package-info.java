/** Concentric rings of numbers, turned until every radius has the same sum. */
package dev.wend.problems.discs;
