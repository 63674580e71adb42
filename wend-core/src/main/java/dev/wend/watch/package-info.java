/** Following a search step by step. Watching never changes what a search does. */
package dev.wend.watch;
