package dev.wend.spark.breadth;

import dev.wend.engine.layer.KeyBlock;
import java.util.Arrays;
import java.util.function.BiConsumer;

/** Deals keys to their owners as {@link Piece}s. Between two flushes they must come in order. */
final class Outbox {
  private final Owners owners;
  private final BiConsumer<Integer, Piece> out;
  private final KeyBlock[] byOwner;

  Outbox(Owners owners, BiConsumer<Integer, Piece> out) {
    this.owners = owners;
    this.out = out;
    this.byOwner = new KeyBlock[owners.partitions()];
    Arrays.setAll(byOwner, owner -> new KeyBlock(owners.width()));
  }

  void add(KeyBlock sorted) {
    long[] key = new long[owners.width()];
    for (int from = 0, to; from < sorted.size(); from = to) {
      int owner = owners.of(sorted.get(from, key));
      if (owners.ranks() > 0) {
        key[0] |= (1L << Stretch.BITS) - 1;
        to = sorted.firstAbove(key);
        byOwner[owner].addAll(sorted, from, to);
      } else {
        to = from + 1;
        byOwner[owner].add(key);
      }
      if (byOwner[owner].size() >= Piece.MOST_KEYS) {
        flush(owner);
      }
    }
  }

  void flush() {
    for (int owner = 0; owner < byOwner.length; owner++) {
      flush(owner);
    }
  }

  private void flush(int owner) {
    Piece.cut(byOwner[owner], piece -> out.accept(owner, piece));
    byOwner[owner].clear();
  }
}
