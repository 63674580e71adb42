package dev.wend.engine.disk;

import dev.wend.engine.layer.Stored;
import java.util.List;

/** A sorted set of keys on disk, which never changes. */
record Shelf(List<Block> blocks, long count) {
  static final Shelf EMPTY = new Shelf(List.of(), 0);

  static Shelf of(List<Block> blocks) {
    long count = 0;
    for (Block block : blocks) {
      count += block.count;
    }
    return new Shelf(List.copyOf(blocks), count);
  }

  /** The index of the only block that could hold {@code key}, or -1 if it comes before them all. */
  int blockFor(long[] key) {
    return Stored.indexFor(blocks, key);
  }

  static Shelf read(Decoder in) {
    return of(in.list(Block::read));
  }

  void write(Encoder out) {
    out.list(blocks, Block::write);
  }
}
