package dev.wend.explore;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Two bits for each rank. A word serves 32 ranks, with one bit of each in either half. A state that
 * waits in an even layer has its low bit, one in an odd layer its high bit, and a visited one both.
 * Bits are only ever set, so threads need nothing but an atomic or.
 *
 * <p>A summary has one bit for each block of words in which a state waits, so that a thin layer
 * costs no pass over the whole table. One word of the summary covers a region.
 */
final class RankTable {
  static final int RANKS_PER_WORD = 32;
  static final int WORDS_PER_BLOCK = 32;
  static final int BLOCKS_PER_REGION = Long.SIZE;

  private static final int WORD_SHIFT = 5;
  private static final int BLOCK_SHIFT = 10;
  private static final int REGION_SHIFT = 16;
  private static final long HALF = 0xFFFF_FFFFL;
  private static final long MOST_RANKS = (long) RANKS_PER_WORD * (Integer.MAX_VALUE - 4096);

  /** Well inside the heap's long-lived space, under any collector's defaults. */
  private static final double SHARE_OF_FREE_HEAP = 0.55;

  private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);

  private final long[] words;
  private long[] summary;
  private long[] nextSummary;
  private int nextHalf;

  RankTable(long size) {
    int blocks = (int) (size >>> BLOCK_SHIFT) + 1;
    words = new long[blocks * WORDS_PER_BLOCK];
    summary = new long[blocks / BLOCKS_PER_REGION + 1];
    nextSummary = new long[summary.length];
  }

  static boolean fits(long size, long memoryLimit) {
    Runtime runtime = Runtime.getRuntime();
    long bytes = size / 4;
    if (size > MOST_RANKS
        || bytes > memoryLimit
        || bytes > SHARE_OF_FREE_HEAP * runtime.maxMemory()) {
      return false;
    }
    if (bytes > SHARE_OF_FREE_HEAP * freeHeap(runtime)) {
      // What fills the heap may be garbage.
      System.gc();
    }
    return bytes <= SHARE_OF_FREE_HEAP * freeHeap(runtime);
  }

  private static long freeHeap(Runtime runtime) {
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }

  /** Makes the states that were added since the last call the ones to take. */
  void beginLayer() {
    long[] emptied = summary;
    summary = nextSummary;
    nextSummary = emptied;
    nextHalf ^= RANKS_PER_WORD;
  }

  int regions() {
    return summary.length;
  }

  /** The blocks of a region in which states wait, as bits. It answers once in each layer. */
  long takeBlocks(int region) {
    long blocks = summary[region];
    summary[region] = 0;
    return blocks;
  }

  /** The states that wait in a word, as bits. They count as visited from now on. */
  long takeStates(int index, boolean shared) {
    long word = words[index];
    long waiting = (word >>> (nextHalf ^ RANKS_PER_WORD)) & ~(word >>> nextHalf) & HALF;
    if (!shared) {
      words[index] = word | waiting << nextHalf;
    } else if (waiting != 0) {
      or(words, index, waiting << nextHalf);
    }
    return waiting;
  }

  /** Puts the unseen ranks into the next layer, and counts them. It has no branch to mispredict. */
  int add(long[] ranks, int count) {
    long added = 0;
    for (int i = 0; i < count; i++) {
      long rank = ranks[i];
      int index = (int) (rank >>> WORD_SHIFT);
      long word = words[index];
      long unseen = unseen(word, rank);
      words[index] = word | unseen << (place(rank) + nextHalf);
      nextSummary[(int) (rank >>> REGION_SHIFT)] |= unseen << (rank >>> BLOCK_SHIFT);
      added += unseen;
    }
    return (int) added;
  }

  /** As {@link #add}, while other threads add too. It overwrites {@code ranks}. */
  int addShared(long[] ranks, int count) {
    // Sifting first lets the cache misses overlap, which atomic writes would prevent.
    int candidates = 0;
    for (int i = 0; i < count; i++) {
      long rank = ranks[i];
      ranks[candidates] = rank;
      candidates += (int) unseen(words[(int) (rank >>> WORD_SHIFT)], rank);
    }
    int added = 0;
    for (int i = 0; i < candidates; i++) {
      long rank = ranks[i];
      long before = or(words, (int) (rank >>> WORD_SHIFT), 1L << (place(rank) + nextHalf));
      added += (int) unseen(before, rank);
      int region = (int) (rank >>> REGION_SHIFT);
      long block = 1L << (rank >>> BLOCK_SHIFT);
      if ((nextSummary[region] & block) == 0) {
        or(nextSummary, region, block);
      }
    }
    return added;
  }

  private static long unseen(long word, long rank) {
    return ~(word | word >>> RANKS_PER_WORD) >>> place(rank) & 1;
  }

  private static int place(long rank) {
    return (int) rank & (RANKS_PER_WORD - 1);
  }

  private static long or(long[] array, int index, long bits) {
    return (long) LONGS.getAndBitwiseOr(array, index, bits);
  }
}
