/** The loop that takes nodes from a frontier, and the methods that are configurations of it. */
package dev.wend.engine.bestfirst;
