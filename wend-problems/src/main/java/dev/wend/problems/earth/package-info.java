/** Geometry that the problems on maps share. */
package dev.wend.problems.earth;
