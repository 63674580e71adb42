package dev.wend.engine.disk;

import dev.wend.Reason;
import dev.wend.engine.layer.Expander;
import dev.wend.engine.layer.KeyBlock;
import dev.wend.engine.layer.Tally;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The visit to the states of one layer, in order of key. Workers take slices of it in turn, and
 * their counts are added up in that order, so that the number of threads changes nothing.
 */
final class Visit {
  private static final int STATES_FOR_A_THREAD = 16_384;

  /** Some states of one block, and what came of them. */
  private static final class Slice {
    final Block block;
    final int from;
    final int to;

    /** How many of them the node limit allows to be expanded. */
    final long allowance;

    final Tally tally = new Tally();
    long @Nullable [] goal;

    Slice(Block block, int from, int to, long allowance) {
      this.block = block;
      this.from = from;
      this.to = to;
      this.allowance = allowance;
    }
  }

  private final Job<?> job;
  private final Ledger ledger;
  private final Layer layer;
  private final Workers workers;
  private final @Nullable Seen seen;
  private final boolean expands;
  private final List<Slice> slices = new ArrayList<>();
  private int block;
  private int index;
  private long allowance;
  private int helpers = 1;
  private boolean isFull;
  private boolean isOver;

  /** Takes up the newest layer where it was left. */
  Visit(Job<?> job, Ledger ledger, Workers workers, @Nullable Seen seen) {
    this.job = job;
    this.seen = seen;
    this.ledger = ledger;
    this.layer = ledger.newest();
    this.workers = workers;
    this.expands = !job.task.settings().limitsDepth() || layer.depth < job.task.limits().depth();
    this.allowance =
        expands ? Math.max(0, job.task.limits().nodes() - ledger.expanded) : Long.MAX_VALUE;
    long skipped = layer.tally().states;
    while (skipped >= layer.shelf.blocks().get(block).count) {
      skipped -= layer.shelf.blocks().get(block++).count;
    }
    this.index = (int) skipped;
  }

  /** Visits states until the deadline, a full outbox, a goal, the node limit or the end. */
  void work(long deadline) {
    long wanted = (layer.size() - layer.tally().states) / STATES_FOR_A_THREAD;
    helpers = Math.max(helpers, workers.round(wanted, worker -> work(worker, deadline)));
    for (Slice slice : slices) {
      layer.tally().add(slice.tally);
      ledger.expanded += expands ? slice.tally.states : 0;
      ledger.generated += slice.tally.moves;
      ledger.maxDepth = Math.max(ledger.maxDepth, slice.tally.moves > 0 ? layer.depth + 1 : 0);
      if (slice.goal != null) {
        ledger.path = List.of(slice.goal);
        break;
      }
    }
    slices.clear();
    if (!expands && layer.tally().states > 0) {
      Label label = layer.label;
      ledger.cuts.add(
          Reason.DEPTH_LIMIT, job.task.leastCostBeyond((double) label.g(), (double) label.h()));
    }
  }

  private void work(Worker worker, long deadline) {
    worker.outbox.beginLayer(layer.label);
    Seen.Filter filter = seen == null ? null : seen.new Filter(worker.outbox);
    long now = System.nanoTime();
    for (Slice slice = next(worker); slice != null; slice = next(worker)) {
      visit(slice, worker, filter != null ? filter : worker.outbox);
      if (filter != null) {
        filter.flush();
      }
      long began = now;
      now = System.nanoTime();
      worker.took(slice.to - slice.from, now - began);
      ended(slice, worker);
      if (now - deadline >= 0) {
        return;
      }
    }
  }

  private synchronized @Nullable Slice next(Worker worker) {
    if (isOver || isFull || allowance < 0 || block == layer.shelf.blocks().size()) {
      return null;
    }
    Block current = layer.shelf.blocks().get(block);
    Slice slice =
        new Slice(current, index, Math.min(current.count, index + worker.slice), allowance);
    slices.add(slice);
    allowance -= slice.to - slice.from;
    index = slice.to % current.count;
    block += index == 0 ? 1 : 0;
    return slice;
  }

  private synchronized void ended(Slice slice, Worker worker) {
    isOver |= slice.tally.states < slice.to - slice.from;
    isFull |= worker.outbox.isNearlyFull();
  }

  private void visit(Slice slice, Worker worker, Expander.Sink sink) {
    Expander<?> rules = worker.rules;
    KeyBlock keys = worker.desk.keysOf(slice.block);
    long[] key = new long[keys.width()];
    double h = (double) layer.label.h();
    for (int at = slice.from; at < slice.to; at++) {
      rules.load(keys.get(at, key));
      boolean isGoal = rules.isGoal();
      if (isGoal && job.seeksGoal) {
        slice.goal = key;
        return;
      }
      if (at - slice.from >= slice.allowance) {
        return;
      }
      double estimate = ledger.hasRoundedEstimates ? rules.estimate() : h;
      slice.tally.count(isGoal, expands ? rules.successors(estimate, sink) : 0);
    }
  }

  /** Whether it met a goal or the node limit. */
  synchronized boolean isOver() {
    return isOver;
  }

  synchronized boolean isFull() {
    return isFull;
  }

  /** Stores the successors of all the states visited so far, after which the ledger is whole. */
  void spill() {
    workers.round(helpers, worker -> worker.outbox.spill());
    workers.first(helpers).forEach(worker -> worker.outbox.report(ledger, layer.depth + 1));
    isFull = false;
  }
}
