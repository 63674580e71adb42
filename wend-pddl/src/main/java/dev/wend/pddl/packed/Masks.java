package dev.wend.pddl.packed;

import dev.wend.form.Overtime;
import java.util.Arrays;
import java.util.List;

/** Many sets of literals, each as a mask and a value for every word that it touches. */
final class Masks {
  private static final int MASK = 1;
  private static final int VALUE = 2;
  private static final int ENTRY = 3;

  /**
   * Entries of a link, a mask and a value. A link holds the entry's word, and above that the place
   * of the set's next entry or 0. Set i begins with entry i.
   */
  private final long[] entries;

  Masks(List<int[]> sets, Layout layout) {
    long[] table = new long[ENTRY * sets.size()];
    int end = table.length;
    int[] entryOfWord = new int[layout.viewWords];
    int[] setOfWord = new int[layout.viewWords];
    Arrays.fill(setOfWord, -1);
    for (int set = 0; set < sets.size(); set++) {
      Overtime.check(set);
      int last = -1;
      for (int literal : sets.get(set)) {
        Field field = layout.fields().get(layout.fieldIndex(literal));
        if (setOfWord[field.word()] != set) {
          setOfWord[field.word()] = set;
          int entry = ENTRY * set;
          if (last >= 0) {
            entry = end;
            end += ENTRY;
            table = end > table.length ? Arrays.copyOf(table, 2 * end) : table;
            table[last] |= (long) entry << Integer.SIZE;
          }
          table[entry] = field.word();
          entryOfWord[field.word()] = entry;
          last = entry;
        }
        table[entryOfWord[field.word()] + MASK] |= (long) field.mask() << field.shift();
        table[entryOfWord[field.word()] + VALUE] |= (long) layout.value(literal) << field.shift();
      }
    }
    entries = Arrays.copyOf(table, end);
  }

  boolean hold(int set, long[] view) {
    int at = ENTRY * set;
    long link = entries[at];
    long difference = (view[(int) link] & entries[at + MASK]) ^ entries[at + VALUE];
    while ((at = (int) (link >>> Integer.SIZE)) != 0 && difference == 0) {
      link = entries[at];
      difference = (view[(int) link] & entries[at + MASK]) ^ entries[at + VALUE];
    }
    return difference == 0;
  }

  void write(int set, long[] state) {
    int at = ENTRY * set;
    do {
      long link = entries[at];
      state[(int) link] = (state[(int) link] & ~entries[at + MASK]) | entries[at + VALUE];
      at = (int) (link >>> Integer.SIZE);
    } while (at != 0);
  }
}
