/** Listeners that show a search: step by step as text, or as a tree for Graphviz. */
package dev.wend.lab.trace;
