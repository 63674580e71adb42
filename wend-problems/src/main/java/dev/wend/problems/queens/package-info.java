/**
 * The n queens: placed row by row for the systematic methods, and as whole boards whose rows swap
 * columns for the local ones.
 */
package dev.wend.problems.queens;
