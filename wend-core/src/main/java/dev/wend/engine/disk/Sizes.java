package dev.wend.engine.disk;

import dev.wend.engine.layer.Expander;

/**
 * How the memory that a search may use is shared out. Half goes to the workers' buffers and an
 * eighth to blocks read lately; the rest is for the index of blocks and for blocks in passing. A
 * table of {@link Seen} states comes off the top.
 *
 * @param workers the most threads
 * @param buffer the keys that a worker gathers before it sorts them
 * @param block the most keys in a block
 * @param cache bytes for blocks read lately
 * @param table bytes for the states seen, or 0 if there is to be no such table
 */
record Sizes(int workers, int buffer, int block, long cache, long table) {
  private static final long LEAST_FOR_A_WORKER = 1 << 20;

  /** A buffer may have grown by half beyond need, and sorting takes as much again. */
  private static final int BYTES_PER_BUFFERED_WORD = 3 * Long.BYTES;

  private static final long LARGEST_TABLE = 1L << 33;
  private static final int MOST_BUFFERED_WORDS = 1 << 22;
  private static final int MOST_WORDS_IN_A_BLOCK = 1 << 13;
  private static final int LEAST_BLOCKS_IN_A_BUFFER = 16;

  static Sizes of(Job<?> job, Expander<?> rules) {
    int threads = job.task.settings().threads();
    int width = rules.width();
    long all = Math.min(job.task.limits().memory(), Runtime.getRuntime().maxMemory() / 2);
    long table = rules.ranks() > 0 && job.needsOnlyNewStates() ? Seen.bytes(rules.ranks()) : 0;
    table = table <= Math.min(LARGEST_TABLE, all / 8 * 5) ? table : 0;
    long memory = all - table;
    int workers = (int) Math.max(1, Math.min(threads, memory / LEAST_FOR_A_WORKER));
    long words = Math.min(MOST_BUFFERED_WORDS, memory / 2 / workers / BYTES_PER_BUFFERED_WORD);
    long block = Math.min(MOST_WORDS_IN_A_BLOCK, words / LEAST_BLOCKS_IN_A_BUFFER) / width;
    return new Sizes(
        workers,
        (int) Math.max(LEAST_BLOCKS_IN_A_BUFFER, words / width),
        (int) Math.max(1, block),
        memory / 8,
        table);
  }

  /** The most runs to merge at once. Each may cost a block that is read and mostly not used. */
  int mostRuns() {
    return buffer / block / 3;
  }
}
