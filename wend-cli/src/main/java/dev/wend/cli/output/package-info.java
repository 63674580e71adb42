/** Results as text for people or as JSON for scripts, and the live line of progress. */
package dev.wend.cli.output;
