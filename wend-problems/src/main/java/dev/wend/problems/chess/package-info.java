/** Boards, squares and the knight's move. */
package dev.wend.problems.chess;
