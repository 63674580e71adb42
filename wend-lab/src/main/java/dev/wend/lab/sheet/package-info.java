/** Rows of results as aligned text, CSV or Markdown. */
package dev.wend.lab.sheet;
