package dev.wend.engine.disk;

import dev.wend.engine.layer.Expander;
import dev.wend.engine.layer.KeyBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * States from all through a search, each with a digest of what the rules said of it. It catches
 * rules or a heuristic that changed while the fingerprint did not.
 */
final class Sample {
  private static final int MOST = 512;
  private static final int FROM_A_LAYER = 8;

  private final List<long[]> keys = new ArrayList<>();
  private final List<Long> digests = new ArrayList<>();

  /** One layer in so many is sampled. */
  private int stride = 1;

  boolean wants(int layer) {
    return layer % stride == 0;
  }

  /** Takes a few keys of the block, and returns them. */
  List<long[]> takeFrom(KeyBlock block, Expander<?> rules) {
    if (keys.size() + FROM_A_LAYER > MOST) {
      for (int index = 0; index < keys.size(); index++) {
        keys.remove(index);
        digests.remove(index);
      }
      stride *= 2;
    }
    List<long[]> taken = new ArrayList<>();
    for (int index = 0; index < block.size(); index += 1 + block.size() / FROM_A_LAYER) {
      taken.add(block.get(index));
      digests.add(digest(block.get(index), rules));
    }
    keys.addAll(taken);
    return taken;
  }

  /** Whether the rules still say the same of every state. */
  boolean agreesWith(Expander<?> rules) {
    try {
      return IntStream.range(0, keys.size())
          .allMatch(index -> digest(keys.get(index), rules) == digests.get(index));
    } catch (RuntimeException noStateUnderTheseRules) {
      return false;
    }
  }

  /** The order of the moves plays no part, as it plays none in the search. */
  private static long digest(long[] key, Expander<?> rules) {
    rules.load(key);
    double estimate = rules.estimate();
    long[] sum = {hash(key, rules.isGoal() ? -1 : -2, estimate)};
    rules.successors(estimate, (next, cost, h) -> sum[0] += hash(next, cost, h));
    return sum[0];
  }

  private static long hash(long[] key, double cost, double estimate) {
    long hash = mix(mix(Double.doubleToLongBits(cost)) + Double.doubleToLongBits(estimate));
    for (long word : key) {
      hash = mix(hash + word);
    }
    return hash;
  }

  /** Its own, as the format of the files depends on it. */
  private static long mix(long value) {
    long product = (value ^ value >>> 32) * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 29;
  }

  void write(Encoder out) {
    out.int32(stride).keys(keys).list(digests, (digest, to) -> to.int64(digest));
  }

  void read(Decoder in) {
    stride = in.int32();
    keys.addAll(in.keys());
    digests.addAll(in.list(Decoder::int64));
  }
}
