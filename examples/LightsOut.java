import dev.wend.Heuristic;
import dev.wend.Problem;
import dev.wend.Successors;
import dev.wend.Trait;
import dev.wend.form.PackedMoves;
import dev.wend.form.Packing;
import java.util.Optional;
import java.util.Set;

/**
 * Turns off a square of lights; a press toggles one light and its neighbours. A state is packed in
 * one word, and the packed moves let a search run without making objects.
 *
 * <pre>wend solve java examples/LightsOut.java --arg size=4</pre>
 */
public class LightsOut implements Problem<Long, String> {
  /** A press puts out five lights at most. */
  static final Heuristic<Long> FIFTHS = Heuristic.consistent(lit -> (Long.bitCount(lit) + 4) / 5);

  private final int size;
  private final long[] presses;

  public LightsOut() {
    this(3);
  }

  public LightsOut(int size) {
    if (size < 1 || size > 8) {
      throw new IllegalArgumentException("the size must be from 1 to 8");
    }
    this.size = size;
    presses = new long[size * size];
    for (int cell = 0; cell < presses.length; cell++) {
      for (int other = 0; other < presses.length; other++) {
        int apart = Math.abs(cell / size - other / size) + Math.abs(cell % size - other % size);
        presses[cell] |= apart <= 1 ? 1L << other : 0;
      }
    }
  }

  @Override
  public Long start() {
    return -1L >>> (Long.SIZE - presses.length);
  }

  @Override
  public boolean isGoal(Long lit) {
    return lit == 0;
  }

  @Override
  public void successors(Long lit, Successors<Long, String> out) {
    for (int cell = 0; cell < presses.length; cell++) {
      out.add("press " + (char) ('a' + cell % size) + (cell / size + 1), lit ^ presses[cell]);
    }
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS);
  }

  @Override
  public Optional<Packing<Long>> packing() {
    return Optional.of(Packing.ofLong(lit -> lit, word -> word));
  }

  @Override
  public Optional<PackedMoves> packedMoves(Heuristic<Long> heuristic) {
    return Optional.of(
        new PackedMoves() {
          @Override
          public boolean isGoal(long[] state) {
            return state[0] == 0;
          }

          @Override
          public void successors(long[] state, double estimate, Out out) {
            long lit = state[0];
            for (long press : presses) {
              state[0] = lit ^ press;
              out.add(state, 1);
            }
          }
        });
  }

  @Override
  public String draw(Long lit) {
    StringBuilder picture = new StringBuilder();
    for (int cell = 0; cell < presses.length; cell++) {
      picture
          .append((lit >> cell & 1) == 1 ? '*' : '.')
          .append(cell % size < size - 1 ? ' ' : '\n');
    }
    return picture.toString().strip();
  }
}
