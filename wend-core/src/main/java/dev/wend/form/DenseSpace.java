package dev.wend.form;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/**
 * States that are numbered from 0, such as the cells of a map or the places of a graph. A
 * best-first search finds them in a table, with no hashing.
 *
 * <pre>{@code
 * DenseSpace space = new DenseSpace(towns.size());
 * Packing<Town> packing = space.packing(Town::number, towns::get);
 * }</pre>
 *
 * <p>The table takes four bytes for each number. The space keeps it when a run ends, so runs that
 * share a space neither allocate nor clear by its size. They may run on many threads at once, each
 * with a table of its own.
 */
public final class DenseSpace {
  private final int size;
  private final Deque<int[]> spareTables = new ArrayDeque<>(2);

  /** The numbers from 0 to {@code size - 1}. */
  public DenseSpace(int size) {
    if (size < 1) {
      throw new IllegalArgumentException("A dense space needs one state or more, not " + size);
    }
    this.size = size;
  }

  /** How many numbers there are. */
  public int size() {
    return size;
  }

  /** A packing whose one word is the state's number. */
  public <S> Packing<S> packing(ToIntFunction<S> number, IntFunction<S> state) {
    return new Packing<>() {
      @Override
      public int words() {
        return 1;
      }

      @Override
      public void pack(S unpacked, long[] words) {
        words[0] = number.applyAsInt(unpacked);
      }

      @Override
      public S unpack(long[] words) {
        return state.apply((int) words[0]);
      }

      @Override
      public Optional<DenseSpace> space() {
        return Optional.of(DenseSpace.this);
      }
    };
  }

  /** For a search: a table of zeros, one for each number, that no other run holds. */
  public synchronized int[] borrowTable() {
    return spareTables.isEmpty() ? new int[size] : spareTables.pop();
  }

  /** For a search: takes back a borrowed table, which must hold only zeros again. */
  public synchronized void returnTable(int[] table) {
    spareTables.push(table);
  }
}
