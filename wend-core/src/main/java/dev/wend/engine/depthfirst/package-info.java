/** The loop that follows one path at a time, and the methods that are configurations of it. */
package dev.wend.engine.depthfirst;
