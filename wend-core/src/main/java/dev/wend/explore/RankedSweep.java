package dev.wend.explore;

import dev.wend.Problem;
import dev.wend.Reason;
import dev.wend.engine.Budget;
import dev.wend.engine.layer.Sweep;
import dev.wend.engine.layer.Tally;
import dev.wend.form.Packing;
import dev.wend.form.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Keeps the states in a {@link RankTable}, whose regions the threads share out in each layer. */
final class RankedSweep<S, A> extends Sweep<S> {
  /** Each thread must get about this many states of a layer to be worth waking. */
  private static final int STATES_PER_THREAD = 16_384;

  private final Problem<S, A> problem;
  private final Packing<S> packing;
  private final Ranking ranking;
  private final RankTable table;
  private final int threads;
  private final RankVisitor<S, A> own;
  private @Nullable ExecutorService pool;
  private volatile @Nullable Reason stoppedBy;
  private long waiting;
  private List<Long> firstRanks = List.of();

  RankedSweep(Problem<S, A> problem, Ranking ranking, Budget budget, int threads) {
    super(budget);
    this.problem = problem;
    this.packing = problem.packing().orElseThrow();
    this.ranking = ranking;
    this.table = new RankTable(ranking.size());
    this.threads = Math.min(threads, table.regions());
    this.own = new RankVisitor<>(problem, ranking, table);
  }

  @Override
  protected void begin() {
    own.addStart();
    waiting = 1;
  }

  @Override
  protected long waiting() {
    return waiting;
  }

  @Override
  protected @Nullable Reason visitLayer(Tally tally) {
    table.beginLayer();
    int crew = (int) Math.max(1, Math.min(threads, waiting / STATES_PER_THREAD));
    List<RankVisitor<S, A>> visitors = new ArrayList<>();
    own.beginLayer(crew > 1, () -> goesOn(own.tally().states * crew));
    if (!goesOn(0)) {
      return stoppedBy;
    }
    if (crew > 1) {
      visitors.addAll(visitTogether(crew - 1));
    } else {
      own.visitAll();
    }
    if (stoppedBy != null) {
      return stoppedBy;
    }
    visitors.add(own);
    waiting = 0;
    List<Long> ranks = new ArrayList<>();
    for (RankVisitor<S, A> visitor : visitors) {
      tally.add(visitor.tally());
      waiting += visitor.added();
      ranks.addAll(visitor.firstRanks());
    }
    firstRanks = ranks;
    return null;
  }

  private boolean goesOn(long visited) {
    Reason reason = reasonToStop(Math.min(visited, waiting), 0);
    if (reason != null) {
      stoppedBy = reason;
    }
    return stoppedBy == null;
  }

  /** Visits the layer on this thread and on {@code count} more, and returns their visitors. */
  private List<RankVisitor<S, A>> visitTogether(int count) {
    if (pool == null) {
      pool = Executors.newCachedThreadPool();
    }
    AtomicInteger nextRegion = new AtomicInteger();
    List<CompletableFuture<RankVisitor<S, A>>> helpers = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      helpers.add(CompletableFuture.supplyAsync(() -> help(nextRegion), pool));
    }
    own.visitShare(nextRegion);
    try {
      return helpers.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapped.getCause() instanceof RuntimeException thrown ? thrown : wrapped;
    }
  }

  private RankVisitor<S, A> help(AtomicInteger nextRegion) {
    // Made on its own thread, so that its scratch data shares no cache line with another's.
    RankVisitor<S, A> visitor = new RankVisitor<>(problem, ranking, table);
    visitor.beginLayer(true, () -> stoppedBy == null);
    visitor.visitShare(nextRegion);
    return visitor;
  }

  @Override
  protected List<S> end() {
    stoppedBy = Reason.CANCELLED;
    if (pool != null) {
      pool.shutdown();
    }
    List<S> first = new ArrayList<>();
    long[] state = new long[packing.words()];
    for (long rank : new TreeSet<>(firstRanks)) {
      if (first.size() < Census.MOST_HARDEST) {
        ranking.unrank(rank, state);
        first.add(packing.unpack(state));
      }
    }
    return first;
  }
}
