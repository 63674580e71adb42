/** States and nodes behind {@code int} ids, in paged primitive arrays. */
package dev.wend.engine.store;
