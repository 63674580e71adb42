/** Nodes that are objects and point to their parents, on plain or on packed states. */
package dev.wend.engine.path;
