/** What every method shares: its task, its counters, and the driver that enforces the limits. */
package dev.wend.engine;
