/**
 * Reads the files that problems come in: a {@link dev.wend.problems.table.Table} as a spreadsheet
 * saves it, or the {@link dev.wend.problems.table.Words} of a format such as DIMACS. Both stream,
 * and their errors name the file, the line and the cause.
 */
package dev.wend.problems.table;
