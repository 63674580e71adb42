package dev.wend.engine.layer;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes the keys of a stored set out of sorted blocks, reading only the parts that could hold them.
 * If the blocks come in rising order, it reads no part twice.
 */
public final class Subtraction<T extends Stored> {
  private final List<T> parts;
  private final Function<T, KeyBlock> reader;
  private int current = -1;
  private @Nullable KeyBlock keys;

  /** What {@code reader} gives must stay as it is until {@code reader} is called again. */
  public Subtraction(List<T> parts, Function<T, KeyBlock> reader) {
    this.parts = parts;
    this.reader = reader;
  }

  /** Drops from {@code candidates} what the set holds; {@code spare} lends its memory for that. */
  public void applyTo(KeyBlock candidates, KeyBlock spare) {
    spare.clear();
    for (int from = 0, to; from < candidates.size(); from = to) {
      long[] least = candidates.get(from);
      int index = Stored.indexFor(parts, least);
      boolean isLast = index + 1 == parts.size();
      to = isLast ? candidates.size() : candidates.firstNotBelow(parts.get(index + 1).first());
      if (index < 0) {
        spare.addAll(candidates, from, to);
        continue;
      }
      if (keys == null || index != current) {
        keys = reader.apply(parts.get(index));
        current = index;
      }
      int end = keys.firstAbove(candidates.get(to - 1));
      KeyMerge.difference(candidates, from, to, keys, keys.firstNotBelow(least), end, spare);
    }
    long[] rest = spare.words;
    spare.words = candidates.words;
    candidates.words = rest;
    candidates.end = spare.end;
    spare.clear();
  }
}
