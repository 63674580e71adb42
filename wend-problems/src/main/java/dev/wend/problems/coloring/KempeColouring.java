package dev.wend.problems.coloring;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Colours the regions against the order of their peeling, and frees colours by Kempe chains. */
final class KempeColouring {
  private static final long LEAST_WORK = 5_000_000;
  private static final long WORK_PER_BORDER = 300;
  private static final long MOST_WORK = 400_000_000;
  private static final int SHAKES = 200;

  private final Regions regions;
  private final int palette;
  private final int[] colours;
  private final KempeChain chain;
  private final BooleanSupplier stop;
  private final long mostWork;
  private final RandomGenerator random = new SplittableRandom(1);

  private KempeColouring(Regions regions, int palette, BooleanSupplier stop) {
    this.stop = stop;
    this.regions = regions;
    this.palette = palette;
    colours = new int[regions.size()];
    Arrays.fill(colours, Painting.BARE);
    chain = new KempeChain(regions, colours);
    mostWork = Math.min(MOST_WORK, LEAST_WORK + WORK_PER_BORDER * regions.borders());
  }

  /** Each region's colour, or null if the palette seems too small or it is told to stop. */
  static int @Nullable [] of(Regions regions, Peeling peeling, int palette, BooleanSupplier stop) {
    KempeColouring attempt = new KempeColouring(regions, palette, stop);
    for (int place = regions.size() - 1; place >= 0; place--) {
      if (!attempt.colour(peeling.order[place])) {
        return null;
      }
    }
    return attempt.colours;
  }

  /** The first colour that none of a region's neighbours has. */
  static int firstFree(int[] neighbours, int[] colours) {
    BitSet taken = new BitSet();
    for (int other : neighbours) {
      if (colours[other] != Painting.BARE) {
        taken.set(colours[other]);
      }
    }
    return taken.nextClearBit(0);
  }

  private boolean colour(int region) {
    int[] around = regions.neighbours[region];
    for (int shakes = 0; firstFree(around, colours) >= palette; shakes++) {
      if (shakes == SHAKES || chain.work > mostWork || stop.getAsBoolean()) {
        return false;
      }
      if (!freeAColour(region)) {
        shake(around[random.nextInt(around.length)]);
      }
    }
    colours[region] = firstFree(around, colours);
    return true;
  }

  private boolean freeAColour(int region) {
    for (int freed = 0; freed < palette && chain.work <= mostWork; freed++) {
      for (int instead = freed + 1; instead < palette; instead++) {
        chain.begin(freed, instead);
        for (int other : regions.neighbours[region]) {
          if (colours[other] == freed) {
            chain.add(other);
          }
        }
        if (chain.spread(reached -> regions.areNeighbours(region, reached))) {
          chain.swap();
          return true;
        }
      }
    }
    return false;
  }

  private void shake(int region) {
    int colour = random.nextInt(palette);
    if (colours[region] != Painting.BARE && colours[region] != colour) {
      chain.through(region, colour);
      chain.swap();
    }
  }
}
