package dev.wend.catalog.solve;

import dev.wend.Statistics;

/**
 * How far a search has come.
 *
 * @param cost that of the best solution so far; infinite while there is none
 * @param solutions how many have been counted, in an enumeration
 */
public record Progress(
    Approach approach, Statistics statistics, double lowerBound, double cost, long solutions) {}
