package dev.wend.engine.depthfirst;

/**
 * Chooses the bounds of IDA*. The textbook bound is the least g + h that was cut off. With many
 * distinct values that adds only a few nodes a pass, so once passes are large and fail to double,
 * the bound rises in strides that keep the work growing geometrically.
 */
public final class CostBounds {
  /** Smaller passes keep the textbook bounds, which a student can check by hand. */
  private static final long SMALL_PASS = 200;

  private long previousWork;
  private double stride;

  /** The bounds of one search. */
  public CostBounds() {}

  /** The bound after a pass under {@code bound}, which took {@code work} expansions. */
  public double next(double bound, double leastCutOff, long work) {
    if (work >= SMALL_PASS && work < 2 * previousWork) {
      stride = stride == 0 ? leastCutOff - bound : 2 * Math.max(stride, leastCutOff - bound);
    } else if (work > 4 * previousWork) {
      stride = stride > leastCutOff - bound ? stride / 2 : 0;
    }
    previousWork = work;
    return Math.min(Math.max(leastCutOff, bound + stride), Double.MAX_VALUE);
  }
}
