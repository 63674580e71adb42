package dev.wend.engine.disk;

import dev.wend.engine.layer.KeyBlock;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** The blocks read lately, for steps that are too small to pay for decoding them again. */
final class BlockCache {
  private static final int BYTES_OF_AN_ENTRY = 100;

  private final BlockFiles files;
  private final long capacity;
  private final Map<Block, KeyBlock> recent = new LinkedHashMap<>(16, 0.75f, true);
  private long bytes;

  BlockCache(BlockFiles files, long capacity) {
    this.files = files;
    this.capacity = capacity;
  }

  /** The keys of a block, which must not be changed. */
  KeyBlock keysOf(Block block) {
    KeyBlock keys = recent.get(block);
    if (keys == null) {
      keys = new KeyBlock(block.first.length);
      files.read(block, keys);
      recent.put(block, keys);
      bytes += BYTES_OF_AN_ENTRY + keys.bytes();
      for (Iterator<KeyBlock> oldest = recent.values().iterator(); bytes > capacity; ) {
        bytes -= BYTES_OF_AN_ENTRY + oldest.next().bytes();
        oldest.remove();
      }
    }
    return keys;
  }

  boolean holds(Shelf shelf, long[] key) {
    int index = shelf.blockFor(key);
    return index >= 0 && keysOf(shelf.blocks().get(index)).contains(key);
  }

  long bytes() {
    return bytes;
  }
}
