/** The orders in which waiting nodes are taken. Frontiers hold ids and know nothing of states. */
package dev.wend.engine.frontier;
