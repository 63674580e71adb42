/** The list of problems. Each has its entry in {@code dev.wend.catalog.entries}. */
package dev.wend.catalog;
