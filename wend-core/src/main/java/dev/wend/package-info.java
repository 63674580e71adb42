/**
 * Describe a {@link dev.wend.Problem}, run a {@link dev.wend.Search} on it, read the {@link
 * dev.wend.Result}. All else is optional.
 */
package dev.wend;
