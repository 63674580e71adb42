/**
 * Optional forms of a problem that make it faster. A packing or a cursor must agree with the plain
 * form: the same moves, in the same order, at the same costs. A landscape has moves of its own, and
 * must agree on what a solution is.
 */
package dev.wend.form;
