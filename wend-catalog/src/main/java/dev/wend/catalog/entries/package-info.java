/** One entry for each built-in problem: its options, its instances and its {@code auto}. */
package dev.wend.catalog.entries;
