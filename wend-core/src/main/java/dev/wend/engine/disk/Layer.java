package dev.wend.engine.disk;

import dev.wend.engine.layer.KeyBlock;
import dev.wend.engine.layer.Tally;
import dev.wend.explore.Census;
import java.util.ArrayList;
import java.util.List;

/** The states that one bucket held for the first time. They are visited in order of key. */
public final class Layer {
  /** The memory of one, without its blocks. */
  static final int BYTES = 200;

  final Label label;
  final long depth;
  private final long size;
  private final Tally tally = new Tally();

  /** Empty once nothing will read it again. */
  Shelf shelf;

  /** Its first few keys, in an exploration. */
  List<long[]> first = List.of();

  Layer(Label label, long depth, long size, Shelf shelf) {
    this.label = label;
    this.depth = depth;
    this.size = size;
    this.shelf = shelf;
  }

  public long size() {
    return size;
  }

  /** The counts of the states visited so far. */
  public Tally tally() {
    return tally;
  }

  boolean isVisited() {
    return tally.states == size;
  }

  void keepFirst(Desk desk) {
    first = new ArrayList<>();
    for (int block = 0; first.size() < Math.min(size, Census.MOST_HARDEST); block++) {
      KeyBlock keys = desk.keysOf(shelf.blocks().get(block));
      for (int index = 0; index < keys.size() && first.size() < Census.MOST_HARDEST; index++) {
        first.add(keys.get(index));
      }
    }
  }

  static Layer read(Decoder in) {
    Layer layer = new Layer(Label.read(in), in.int64(), in.int64(), Shelf.read(in));
    layer.first = in.keys();
    layer.tally.states = in.int64();
    layer.tally.moves = in.int64();
    layer.tally.mostMoves = in.int32();
    layer.tally.deadEnds = in.int64();
    layer.tally.goals = in.int64();
    return layer;
  }

  void write(Encoder out) {
    label.write(out);
    shelf.write(out.int64(depth).int64(size));
    out.keys(first).int64(tally.states).int64(tally.moves).int32(tally.mostMoves);
    out.int64(tally.deadEnds).int64(tally.goals);
  }
}
