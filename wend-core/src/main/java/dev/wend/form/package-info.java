/**
 * Optional forms of a problem that make it faster. Each must agree with the plain form: the same
 * moves, in the same order, at the same costs.
 */
package dev.wend.form;
