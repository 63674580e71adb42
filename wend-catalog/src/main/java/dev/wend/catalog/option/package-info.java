/** Typed options, and the text that a user gave for them. */
package dev.wend.catalog.option;
