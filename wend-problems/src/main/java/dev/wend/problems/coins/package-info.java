/** Turning coins over two at a time. */
package dev.wend.problems.coins;
