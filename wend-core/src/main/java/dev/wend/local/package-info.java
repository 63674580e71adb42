/**
 * Local search: the settings of its methods, and the {@link dev.wend.local.Landscape} that a
 * problem may offer them. A landscape has moves of its own, and must agree on what a solution is.
 */
package dev.wend.local;
