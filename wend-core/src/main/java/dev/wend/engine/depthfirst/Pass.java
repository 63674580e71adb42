package dev.wend.engine.depthfirst;

/**
 * One pass of IDA*, as each of its subtrees is told of it.
 *
 * @param floor no solution anywhere costs less, so one that costs this much ends the search
 * @param bound a node whose g + h exceeds this is cut off
 * @param mostNodes a subtree that needs more expansions is left unfinished
 */
public record Pass(double floor, double bound, long mostNodes) {}
