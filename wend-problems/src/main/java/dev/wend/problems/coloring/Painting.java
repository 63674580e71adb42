package dev.wend.problems.coloring;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Some regions and their colours. Each shares the one that it came from. */
public final class Painting {
  /** Stands for a region's colour while it has none. */
  public static final int BARE = -1;

  static final Painting EMPTY = new Painting();

  final int region;
  final int colour;
  private final @Nullable Painting before;
  private final int count;
  private final int coloursUsed;
  private final int hash;

  private Painting() {
    before = null;
    region = 0;
    colour = BARE;
    count = 0;
    coloursUsed = 0;
    hash = 0;
  }

  Painting(Painting before, int region, int colour) {
    this.before = before;
    this.region = region;
    this.colour = colour;
    count = before.count + 1;
    coloursUsed = Math.max(before.coloursUsed, colour + 1);
    hash = Integer.rotateLeft(before.hash ^ (31 * region + colour), 13) * 0x9E3779B9;
  }

  Painting before() {
    return Objects.requireNonNull(before);
  }

  /** How many regions have a colour. */
  public int count() {
    return count;
  }

  /** One more than the highest colour. */
  public int coloursUsed() {
    return coloursUsed;
  }

  /** The colour of each of the map's regions, from 0, or {@link #BARE}. */
  public int[] colours(Regions regions) {
    int[] colours = new int[regions.size()];
    Arrays.fill(colours, BARE);
    for (Painting step = this; step.count > 0; step = step.before()) {
      colours[step.region] = step.colour;
    }
    return colours;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A shared beginning need not be compared.
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Painting that) || count != that.count || hash != that.hash) {
      return false;
    }
    for (Painting one = this, two = that; one != two; one = one.before(), two = two.before()) {
      if (one.region != two.region || one.colour != two.colour) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return count + " regions in " + coloursUsed + " colours";
  }
}
