/**
 * Whole blocks of packed states at a time: expanding, sorting, merging and compressing them. A
 * search whose layers lie on disk or on a cluster is built from these.
 */
@NullMarked
package dev.wend.engine.layer;

import org.jspecify.annotations.NullMarked;
