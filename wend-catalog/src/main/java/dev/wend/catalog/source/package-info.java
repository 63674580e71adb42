/** Compiles a user's Java file, and finds the problem and the heuristics that it defines. */
package dev.wend.catalog.source;
