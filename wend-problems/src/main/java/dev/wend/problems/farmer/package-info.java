/** The farmer who must ferry a wolf, a goat and a cabbage. */
package dev.wend.problems.farmer;
