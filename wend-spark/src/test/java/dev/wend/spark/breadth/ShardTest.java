package dev.wend.spark.breadth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.engine.layer.KeyBlock;
import dev.wend.engine.layer.KeySorter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShardTest {
  @Test
  void admitsEachKeyOnceThroughManyLayersAndLargeSlices() {
    for (long ranks : new long[] {0, 3_000_000}) {
      Owners owners = new Owners(3, 1, ranks);
      Random random = new Random(1);
      BitSet seen = new BitSet();
      Shard shard = new Shard(1);
      for (int layer = 0; layer < 40; layer++) {
        List<Serializable> mail = new ArrayList<>();
        BitSet arriving = new BitSet();
        for (int sender = 0; sender < (layer == 35 ? 12 : 2); sender++) {
          KeyBlock block = new KeyBlock(1);
          for (int key : random.ints(layer == 35 ? 200_000 : 700, 0, 3_000_000).toArray()) {
            if (owners.of(new long[] {key}) == 1) {
              block.add(new long[] {key});
              arriving.set(key);
            }
          }
          new KeySorter().sort(block);
          Piece.cut(block, mail::add);
        }
        shard = shard.next(mail.stream(), owners, false);
        KeyBlock fresh = new KeyBlock(1);
        Stream.of(shard.waiting).forEach(piece -> piece.addTo(fresh));
        arriving.andNot(seen);
        seen.or(arriving);
        assertThat(IntStream.range(0, fresh.size()).map(at -> (int) fresh.get(at)[0]).toArray())
            .isEqualTo(arriving.stream().toArray());
      }
    }
  }
}
