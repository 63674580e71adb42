package dev.wend.engine.disk;

import dev.wend.engine.layer.KeyBlock;
import dev.wend.engine.layer.KeySorter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One worker's memory, which it uses in turn for gathering successors and for merging them. */
final class Desk {
  final BlockFiles files;
  final Sizes sizes;
  final KeyBlock buffer;
  private final KeySorter sorter = new KeySorter();
  private final KeyBlock decoded;
  private @Nullable Block last;
  private long largestSorted;

  Desk(BlockFiles files, Sizes sizes, int width) {
    this.files = files;
    this.sizes = sizes;
    this.buffer = new KeyBlock(width);
    this.decoded = new KeyBlock(width);
  }

  /** The keys of a block, good until the next call. */
  KeyBlock keysOf(Block block) {
    if (!block.equals(last)) {
      decoded.clear();
      files.read(block, decoded);
      last = block;
    }
    return decoded;
  }

  /** Sorts the buffer, which holds runs that end at these indexes. */
  void sortRuns(int[] ends) {
    largestSorted = Math.max(largestSorted, buffer.bytes());
    sorter.sortRuns(buffer, ends);
  }

  /** Sorts and stores the keys, and empties their block. */
  Shelf shelve(KeyBlock keys) {
    largestSorted = Math.max(largestSorted, keys.bytes());
    sorter.sort(keys);
    List<Block> blocks = new ArrayList<>();
    files.write(keys, sizes.block(), BlockFiles.Lifetime.SHORT, blocks);
    keys.clear();
    return Shelf.of(blocks);
  }

  long bytes() {
    return buffer.bytes() + largestSorted + decoded.bytes();
  }
}
