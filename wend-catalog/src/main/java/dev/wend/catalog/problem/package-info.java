/** What an entry says of a problem: its heuristics, its instances and how best to solve them. */
package dev.wend.catalog.problem;
