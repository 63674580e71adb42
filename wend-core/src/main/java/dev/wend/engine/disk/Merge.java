package dev.wend.engine.disk;

import dev.wend.engine.layer.KeyBlock;
import dev.wend.engine.layer.Subtraction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes one shelf of the keys in several runs, without those that its rivals hold. The keys are cut
 * into ranges that each fit a desk, and that workers can take in any order.
 */
final class Merge {
  /** With fewer keys than this, reading the rivals would take longer than all the rest. */
  private static final int FEW_KEYS = 2048;

  private static final int BLOCKS_FOR_EACH_RUN = 8;

  private final List<Shelf> runs;
  private final Closed.Rivals rivals;
  private final BlockFiles.Lifetime lifetime;
  private final @Nullable BlockCache cache;

  /** The least key of each range. */
  private final List<long[]> bounds = new ArrayList<>();

  private final List<List<Block>> results = new ArrayList<>();
  private final AtomicInteger nextRange = new AtomicInteger();
  private final AtomicLong reopened = new AtomicLong();

  Merge(
      List<Shelf> runs,
      Closed.Rivals rivals,
      BlockFiles.Lifetime lifetime,
      Sizes sizes,
      BlockCache cache) {
    this.runs = runs;
    this.rivals = rivals;
    this.lifetime = lifetime;
    List<Block> blocks = new ArrayList<>();
    long count = 0;
    for (Shelf run : runs) {
      blocks.addAll(run.blocks());
      count += run.count();
    }
    blocks.sort((a, b) -> KeyBlock.compare(a.first, b.first));
    // A range also gets the end of one earlier block from each run.
    long reach = (long) runs.size() * sizes.block();
    long room = Math.min(sizes.buffer() - reach, BLOCKS_FOR_EACH_RUN * (reach + sizes.block()));
    long filled = room;
    for (Block block : blocks) {
      if (filled + block.count > room) {
        bounds.add(block.first);
        results.add(new ArrayList<>());
        filled = 0;
      }
      filled += block.count;
    }
    this.cache = count < FEW_KEYS && bounds.size() == 1 ? cache : null;
  }

  int rangesLeft() {
    return Math.max(0, bounds.size() - nextRange.get());
  }

  /** Merges ranges until none is left or the deadline has passed. */
  void work(Desk desk, long deadline) {
    int range;
    while ((range = nextRange.getAndIncrement()) < bounds.size()) {
      gather(desk, bounds.get(range), range + 1 < bounds.size() ? bounds.get(range + 1) : null);
      sift(desk, results.get(range));
      desk.buffer.clear();
      if (System.nanoTime() - deadline >= 0) {
        return;
      }
    }
  }

  private void gather(Desk desk, long[] least, long @Nullable [] beyond) {
    int[] ends = new int[runs.size()];
    int filled = 0;
    for (Shelf run : runs) {
      List<Block> blocks = run.blocks();
      for (Block block : blocks.subList(Math.max(0, run.blockFor(least)), blocks.size())) {
        if (beyond != null && KeyBlock.compare(block.first, beyond) >= 0) {
          break;
        }
        KeyBlock keys = desk.keysOf(block);
        int end = beyond == null ? keys.size() : keys.firstNotBelow(beyond);
        desk.buffer.addAll(keys, keys.firstNotBelow(least), end);
      }
      if (desk.buffer.size() > (filled == 0 ? 0 : ends[filled - 1])) {
        ends[filled++] = desk.buffer.size();
      }
    }
    desk.sortRuns(Arrays.copyOf(ends, filled));
  }

  /**
   * Writes the new keys of the buffer. It takes a block's worth at a time, to stay in the cache.
   */
  private void sift(Desk desk, List<Block> result) {
    KeyBlock all = desk.buffer;
    int most = desk.sizes.block();
    List<Subtraction<Block>> asGood = subtractions(rivals.asGood(), desk);
    List<Subtraction<Block>> worse = subtractions(rivals.worse(), desk);
    KeyBlock part = new KeyBlock(all.width());
    KeyBlock spare = new KeyBlock(all.width());
    KeyBlock fresh = new KeyBlock(all.width());
    for (int from = 0, to; from < all.size(); from = to) {
      to = Math.min(all.size(), from + most - fresh.size());
      part.clear();
      part.addAll(all, from, to);
      asGood.forEach(rival -> rival.applyTo(part, spare));
      int count = part.size();
      fresh.addAll(part, 0, count);
      worse.forEach(rival -> rival.applyTo(part, spare));
      reopened.addAndGet(count - part.size());
      if (fresh.size() >= most - most / 8 || to == all.size()) {
        desk.files.write(fresh, most, lifetime, result);
        fresh.clear();
      }
    }
  }

  private List<Subtraction<Block>> subtractions(List<Shelf> shelves, Desk desk) {
    List<Subtraction<Block>> subtractions = new ArrayList<>();
    for (Shelf shelf : shelves) {
      subtractions.add(
          new Subtraction<>(shelf.blocks(), cache != null ? cache::keysOf : reader(desk)));
    }
    return subtractions;
  }

  private static Function<Block, KeyBlock> reader(Desk desk) {
    KeyBlock keys = new KeyBlock(desk.buffer.width());
    return block -> {
      keys.clear();
      desk.files.read(block, keys);
      return keys;
    };
  }

  Shelf result() {
    List<Block> blocks = new ArrayList<>();
    results.forEach(blocks::addAll);
    return Shelf.of(blocks);
  }

  /** How many keys of the result were known by a worse path. */
  long reopened() {
    return reopened.get();
  }
}
