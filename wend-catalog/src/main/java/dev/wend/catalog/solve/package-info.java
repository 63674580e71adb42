/** Runs what a user asked for on an instance: one method, {@code auto}, or an enumeration. */
package dev.wend.catalog.solve;
