/** Finds the mistakes that make a search silently wrong. Begin with {@link Audit#of}. */
package dev.wend.audit;
