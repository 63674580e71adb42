/** The {@code wend} command: arguments in, an exit code out. */
package dev.wend.cli;
