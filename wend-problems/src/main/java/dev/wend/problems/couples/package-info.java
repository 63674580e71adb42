/** The jealous husbands. */
package dev.wend.problems.couples;
