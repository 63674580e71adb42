/** The Towers of Hanoi, on any number of pegs. */
package dev.wend.problems.hanoi;
