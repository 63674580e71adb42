package dev.wend.problems.hanoi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Additive pattern databases. The disks are split into groups by size, each group is solved
 * outright as if it were alone, and since a move shifts one disk the distances add up.
 */
final class DiskGroups implements WordHeuristic {
  private static final int MOST_INDEX_BITS = 21;

  /** The distances of the disks whose fields begin at bit {@code shift}. */
  private static final class Group {
    final int shift;
    final char[] distances;

    Group(int shift, char[] distances) {
      this.shift = shift;
      this.distances = distances;
    }
  }

  private final Layout layout;
  private final long target;

  /** Built on first use, which a blind search never makes. Two threads would build equal ones. */
  private volatile Group @Nullable [] groups;

  DiskGroups(Layout layout, long target) {
    this.layout = layout;
    this.target = target;
  }

  /** The most disks in a group; up to that many, the estimate is exact. */
  static int groupSize(Layout layout) {
    return MOST_INDEX_BITS / layout.bits;
  }

  @Override
  public long movesFrom(long state) {
    Group[] built = groups;
    if (built == null) {
      built = build();
      groups = built;
    }
    long moves = 0;
    for (Group group : built) {
      moves += group.distances[(int) (state >>> group.shift) & (group.distances.length - 1)];
    }
    return moves;
  }

  private Group[] build() {
    List<Group> built = new ArrayList<>();
    for (int end = layout.disks; end > 0; end -= groupSize(layout)) {
      int size = Math.min(end, groupSize(layout));
      int shift = (end - size) * layout.bits;
      built.add(new Group(shift, distances(new Layout(size, layout.pegs), target >>> shift)));
    }
    return built.toArray(new Group[0]);
  }

  private static char[] distances(Layout group, long target) {
    char[] distances = new char[1 << (group.disks * group.bits)];
    int origin = (int) target & (distances.length - 1);
    int[] queue = new int[distances.length];
    long[] next = new long[group.mostMoves()];
    queue[0] = origin;
    for (int head = 0, tail = 1; head < tail; head++) {
      int count = group.neighbours(queue[head], next);
      for (int i = 0; i < count; i++) {
        int state = (int) next[i];
        if (distances[state] == 0 && state != origin) {
          distances[state] = (char) (distances[queue[head]] + 1);
          queue[tail++] = state;
        }
      }
    }
    return distances;
  }
}
