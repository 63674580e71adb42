/** Listing solutions from the cheapest up. */
package dev.wend.engine.ranking;
