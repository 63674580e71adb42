/** Rebuilding one tower of blocks. */
package dev.wend.problems.blocks;
