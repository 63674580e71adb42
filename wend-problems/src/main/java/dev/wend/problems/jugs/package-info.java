/** Measuring out water with unmarked jugs. */
package dev.wend.problems.jugs;
