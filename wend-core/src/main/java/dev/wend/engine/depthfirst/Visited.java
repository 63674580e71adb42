package dev.wend.engine.depthfirst;

import dev.wend.Costs;
import dev.wend.Duplicates;
import dev.wend.engine.Cuts;
import dev.wend.engine.Footprint;
import dev.wend.form.StateHash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The states met in one pass, with the paths that reached them, for {@link Duplicates#ALL}. */
final class Visited<S> {
  private static final int ENTRY_BYTES = 96;

  private record Visit(double g, int depth, @Nullable Visit other) {}

  private final Map<Object, Visit> visits = new HashMap<>();
  private final List<S> states = new ArrayList<>();
  private final Footprint footprint = new Footprint();
  private final boolean depthMatters;
  private final boolean costMatters;

  /** Under a bound on depth or on cost, a shallower or cheaper path may get further. */
  Visited(boolean depthMatters, boolean costMatters) {
    this.depthMatters = depthMatters;
    this.costMatters = costMatters;
  }

  /** Records the visit and says yes, unless an earlier one was as good. */
  boolean admit(S state, double g, double h, int depth, Cuts cuts) {
    Object key = StateHash.key(state);
    Visit earlier = visits.get(key);
    for (Visit visit = earlier; visit != null; visit = visit.other()) {
      boolean cheaper = Costs.less(g, visit.g());
      if (!(depthMatters && depth < visit.depth()) && !(costMatters && cheaper)) {
        if (cheaper) {
          cuts.bypass(g + h);
        }
        return false;
      }
    }
    if (earlier == null) {
      states.add(state);
    }
    visits.put(key, new Visit(g, depth, depthMatters && costMatters ? earlier : null));
    return true;
  }

  int size() {
    return states.size();
  }

  long bytes() {
    return (long) ENTRY_BYTES * size() + footprint.of(size(), states::get);
  }
}
