package dev.wend.engine.ranking;

/**
 * An action with its place among its state's moves, which tells apart moves with the same effect.
 */
record Choice<A>(int ordinal, A action, double cost) {}
