/**
 * Best-first search with its states in files. Begin with {@link
 * dev.wend.engine.disk.LayeredSearch}; docs/formats.md gives the format of the files.
 */
package dev.wend.engine.disk;
