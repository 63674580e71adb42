/** Races between Wend and its peers. Each figure that counts is a ratio from one run. */
@NullMarked
package dev.wend.benchmarks;

import org.jspecify.annotations.NullMarked;
