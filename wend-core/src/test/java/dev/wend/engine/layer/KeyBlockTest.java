package dev.wend.engine.layer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class KeyBlockTest {
  private static final int[] SIZES = {0, 1, 2, 23, 25, 300, 5000};

  private static KeyBlock randomKeys(Random random, int width, long mask, long base) {
    KeyBlock block = new KeyBlock(width);
    for (int left = SIZES[random.nextInt(SIZES.length)]; left > 0; left--) {
      block.add(
          random.longs(width).map(word -> base ^ (word & mask) >>> random.nextInt(3)).toArray());
    }
    return block;
  }

  private static Set<long[]> setOf(KeyBlock block) {
    TreeSet<long[]> set = new TreeSet<>(Arrays::compareUnsigned);
    set.addAll(Arrays.asList(keysOf(block)));
    return set;
  }

  private static long[][] keysOf(KeyBlock block) {
    return IntStream.range(0, block.size()).mapToObj(block::get).toArray(long[][]::new);
  }

  private static void assertHolds(KeyBlock block, Set<long[]> keys) {
    assertThat(Arrays.deepEquals(keysOf(block), keys.toArray(long[][]::new))).isTrue();
  }

  @Test
  void sortsMergesAndCodesAsASortedSetDoes() {
    KeySorter sorter = new KeySorter();
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      int width = 1 + seed % 4 / 2 * random.nextInt(4);
      long mask = (-1L >>> random.nextInt(64)) & (seed % 3 == 0 ? random.nextLong() : -1);
      long base = random.nextLong();
      KeyBlock a = randomKeys(random, width, seed % 7 == 0 ? -1 : mask, base);
      KeyBlock b = randomKeys(random, width, mask, base);
      Set<long[]> expected = setOf(a);
      sorter.sort(a);
      sorter.sort(b);
      assertHolds(a, expected);

      KeyBlock out = new KeyBlock(width);
      KeyCodec.decode(KeyCodec.encode(a), out);
      assertHolds(out, expected);
      for (long[] key : keysOf(b)) {
        assertThat(a.contains(key)).isEqualTo(expected.contains(key));
      }

      out.clear();
      KeyMerge.difference(a, b, out);
      expected.removeAll(setOf(b));
      assertHolds(out, expected);

      out.clear();
      KeyMerge.union(a, b, out);
      expected.addAll(setOf(b));
      assertHolds(out, expected);

      out.clear();
      int[] ends = new int[2 + seed % 20];
      for (int run = 0; run < ends.length; run++) {
        KeyBlock part = run % 2 == 0 ? a : b;
        out.addAll(part, run < 2 ? 0 : part.size() - Math.min(run, part.size()), part.size());
        ends[run] = out.size();
      }
      sorter.sortRuns(out, ends);
      assertHolds(out, expected);
    }
  }

  @Test
  void codesTheWidestGapAmongTheNarrowest() {
    for (int narrow : new int[] {1, 100}) {
      KeyBlock block = new KeyBlock(1);
      LongStream.range(0, narrow).forEach(key -> block.add(new long[] {key}));
      block.add(new long[] {-1});
      KeyBlock out = new KeyBlock(1);
      KeyCodec.decode(KeyCodec.encode(block), out);
      assertHolds(out, setOf(block));
    }
  }
}
