import dev.wend.Problem;
import dev.wend.Successors;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Walkers cross a bridge at night, two at most at a time, at the pace of the slower and never
 * without their one torch. How soon can all be across?
 *
 * <pre>wend solve java examples/Bridge.java --arg minutes=1,2,5,10,12</pre>
 */
public class Bridge {
  /** Bit i of {@code across} is set once walker i is on the far side. */
  record Night(int across, boolean torchAcross) {
    @Override
    public String toString() {
      return Integer.bitCount(across) + " across, torch " + (torchAcross ? "far" : "near");
    }
  }

  static Problem<Night, String> problem() {
    return problem(List.of(1, 2, 5, 10));
  }

  static Problem<Night, String> problem(List<Integer> minutes) {
    if (minutes.size() > 30) {
      throw new IllegalArgumentException("at most 30 can walk");
    }
    return Problem.from(new Night(0, false))
        .<String>successors((night, out) -> crossings(night, minutes, out))
        .goal(night -> Integer.bitCount(night.across()) == minutes.size());
  }

  static void crossings(Night night, List<Integer> minutes, Successors<Night, String> out) {
    int[] byTorch =
        IntStream.range(0, minutes.size())
            .filter(walker -> ((night.across() >> walker & 1) == 1) == night.torchAcross())
            .toArray();
    for (int one : byTorch) {
      for (int other : byTorch) {
        if (one <= other) {
          String who = minutes.get(one) + (one == other ? "" : " and " + minutes.get(other));
          out.add(
              who + (night.torchAcross() ? " back" : " over"),
              new Night(night.across() ^ (1 << one | 1 << other), !night.torchAcross()),
              Math.max(minutes.get(one), minutes.get(other)));
        }
      }
    }
  }
}
