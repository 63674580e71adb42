package dev.wend.spark.breadth;

import dev.wend.engine.layer.KeyBlock;
import dev.wend.engine.layer.KeyCodec;
import dev.wend.engine.layer.Stored;
import java.io.Serializable;
import java.util.function.Consumer;

/** A few thousand sorted keys, compressed: the unit in which states are held and sent. */
final class Piece implements Stored, Serializable {
  static final int MOST_KEYS = 8192;
  private static final long serialVersionUID = 1;

  final long[] first;

  final int size;
  private final byte[] code;

  private Piece(KeyBlock sorted, int from, int to) {
    this.first = sorted.get(from);

    this.size = to - from;
    this.code = KeyCodec.encode(sorted, from, to);
  }

  /** Hands over all of {@code sorted}, piece by piece. */
  static void cut(KeyBlock sorted, Consumer<Piece> out) {
    for (int from = 0; from < sorted.size(); from += MOST_KEYS) {
      out.accept(new Piece(sorted, from, Math.min(from + MOST_KEYS, sorted.size())));
    }
  }

  static long count(Piece[] pieces) {
    long keys = 0;
    for (Piece piece : pieces) {
      keys += piece.size;
    }
    return keys;
  }

  @Override
  public long[] first() {
    return first;
  }

  void addTo(KeyBlock block) {
    KeyCodec.decode(code, block);
  }

  /** Makes these the only keys of {@code block}, and returns that. */
  KeyBlock into(KeyBlock block) {
    block.clear();
    addTo(block);
    return block;
  }
}
