/**
 * Optional forms of a problem that make it faster. A packing or a cursor must agree with the plain
 * form: the same moves, in the same order, at the same costs.
 */
package dev.wend.form;
