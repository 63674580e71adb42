package dev.wend.engine.local;

import dev.wend.Costs;
import dev.wend.form.StateHash;
import dev.wend.local.Climbing;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hill climbing: moves to a better successor, and turns to its remedies where there is none. */
final class Climber<S, A> implements Rule<S, A> {
  private static final long TRIALS_ON_A_PATH = 10_000_000;
  private static final long TRIALS_ON_A_LANDSCAPE = 1_000_000_000;
  static final int JUMPS = 100;
  private static final int SHORTEST_SCATTER = 10;
  private static final int LONGEST_SCATTER = 1000;

  private final Walker<S, A> walker;
  private final boolean steepest;
  private final Climbing options;
  private final long budget;
  private final long jumps;
  private long generatedBefore;
  private int sidewaysLeft;
  private long jumpsLeft;
  private int randomMovesLeft;
  private @Nullable Outlook<S, A> outlook;

  /** These two stay empty unless it backtracks. */
  private final Deque<Spot<S, A>> wayBack = new ArrayDeque<>(0);

  private final Set<Object> visited = new HashSet<>();

  /** Whether it has come back to this state, to take whatever is best of the rest. */
  private boolean returned;

  private boolean scanning;
  private long bestMove;
  private double bestValue;
  private int ties;

  Climber(Walker<S, A> walker, boolean steepest, Climbing options, long jumps) {
    this.jumps = jumps;
    this.walker = walker;
    this.steepest = steepest;
    this.options = options;
    this.budget =
        options.steps().orElse(walker.isOnPath() ? TRIALS_ON_A_PATH : TRIALS_ON_A_LANDSCAPE);
  }

  @Override
  public void beginAttempt(int attempt) {
    forget();
    generatedBefore = walker.counters.generated;
    sidewaysLeft = options.sideways();
    jumpsLeft = options.jump() > 0 ? jumps : 0;
    randomMovesLeft = 0;
    if (attempt > 0 && walker.isOnPath()) {
      // From the same start it would only make the same climb.
      int longest = SHORTEST_SCATTER + Math.min(attempt, LONGEST_SCATTER - SHORTEST_SCATTER);
      beginJump(1 + walker.random.nextInt(longest));
    }
  }

  @Override
  public boolean onlyDescends() {
    return options.equals(Climbing.PLAIN);
  }

  @Override
  public boolean isSpent() {
    return walker.counters.generated - generatedBefore >= budget;
  }

  @Override
  public Outcome move() {
    if (randomMovesLeft > 0) {
      return moveAtRandom();
    }
    if (outlook != null) {
      return lookAhead(outlook);
    }
    if (!scanning) {
      beginScan();
    }
    scanning = !scan();
    if (scanning && isSpent()) {
      walker.note("the steps are used up");
      return Outcome.STUCK;
    }
    return scanning ? Outcome.BUSY : choose();
  }

  private void beginScan() {
    walker.expand();
    bestMove = Walker.NO_MOVE;
    bestValue = Walker.BARRED;
    if (options.backtrack()) {
      visited.add(StateHash.key(walker.key()));
    }
  }

  /** Looks for the best move, or the first that improves. Returns whether it is done. */
  private boolean scan() {
    double value = walker.value();
    boolean stopsAtFirst = !steepest && !returned;
    boolean drawsAmongEqual = sidewaysLeft > 0;
    for (int trial = 0; trial < Walker.TRIALS_AT_ONCE; trial++) {
      if (!walker.tryNext()) {
        return true;
      }
      double after = walker.valueAfter;
      if (after < bestValue && isUntried(walker.tried)) {
        bestMove = walker.tried;
        bestValue = after;
        ties = 1;
        if (stopsAtFirst && Costs.less(after, value)) {
          return true;
        }
      } else if (drawsAmongEqual
          && after == bestValue
          && after != Walker.BARRED
          && Costs.equal(after, value)
          && isUntried(walker.tried)
          && walker.random.nextInt(++ties) == 0) {
        bestMove = walker.tried;
      }
    }
    return false;
  }

  private boolean isUntried(long move) {
    if (options.backtrack() && visited.contains(StateHash.key(walker.keyAfter(move)))) {
      walker.judge(move, Fate.REPEAT, Node.NONE);
      return false;
    }
    return true;
  }

  private Outcome choose() {
    boolean hasMove = bestMove != Walker.NO_MOVE;
    if (Costs.less(bestValue, walker.value())) {
      sidewaysLeft = options.sideways();
      return takeBestMove();
    }
    if (hasMove && sidewaysLeft > 0 && Costs.equal(bestValue, walker.value())) {
      sidewaysLeft--;
      return takeBestMove("no successor is better: a sideways move");
    }
    if (hasMove && !returned && options.lookAhead() > 1) {
      walker.note("no successor is better: looking further ahead");
      outlook = new Outlook<>(walker, options.lookAhead(), this::isUntried);
      return Outcome.STEPPED;
    }
    if (hasMove && options.backtrack()) {
      return takeBestMove("no successor is better: on to the best untried one");
    }
    if (!wayBack.isEmpty()) {
      walker.note("no successor is left to try: going back");
      wayBack.pop().visit();
      returned = true;
      return Outcome.STEPPED;
    }
    return jumpOrGiveUp();
  }

  private Outcome takeBestMove(String why) {
    takeBestMove();
    walker.note(why);
    return Outcome.STEPPED;
  }

  private Outcome takeBestMove() {
    if (options.backtrack()) {
      wayBack.push(walker.mark());
    }
    returned = false;
    walker.go(bestMove);
    return Outcome.STEPPED;
  }

  private Outcome lookAhead(Outlook<S, A> look) {
    Outcome outcome = look.move();
    if (outcome == Outcome.BUSY && isSpent()) {
      return Outcome.STUCK;
    }
    if (outcome != Outcome.STUCK && !look.hasFoundBetter()) {
      return outcome;
    }
    outlook = null;
    if (!options.backtrack()) {
      walker.releaseSpots();
    } else if (look.hasFoundBetter()) {
      wayBack.push(look.origin);
    } else {
      returned = true;
      return Outcome.STEPPED;
    }
    if (!look.hasFoundBetter()) {
      return jumpOrGiveUp();
    }
    sidewaysLeft = options.sideways();
    return Outcome.STEPPED;
  }

  private Outcome jumpOrGiveUp() {
    if (jumpsLeft == 0) {
      walker.note("stuck: no better state is in reach");
      return Outcome.STUCK;
    }
    jumpsLeft--;
    beginJump(options.jump());
    return Outcome.STEPPED;
  }

  private void beginJump(int moves) {
    walker.note("a jump of " + moves + (moves == 1 ? " random move" : " random moves"));
    forget();
    walker.releaseSpots();
    randomMovesLeft = moves;
    sidewaysLeft = options.sideways();
  }

  private Outcome moveAtRandom() {
    randomMovesLeft--;
    walker.expand();
    if (walker.tryRandom()) {
      walker.go(walker.tried);
    } else if (!walker.escape()) {
      return Outcome.STUCK;
    }
    return Outcome.STEPPED;
  }

  @Override
  public long held() {
    // The states on the walker's path are among those visited.
    return Math.max(0, visited.size() - walker.held()) + (outlook == null ? 0 : outlook.held());
  }

  @Override
  public long waiting() {
    return 1 + (outlook == null ? 0 : outlook.queuedCount());
  }

  @Override
  public Stream<Node<S, A>> queued() {
    return outlook == null ? Stream.empty() : outlook.queued();
  }

  @Override
  public long bytes() {
    return held() * walker.keyBytes();
  }

  @Override
  public void forget() {
    wayBack.clear();
    visited.clear();
    outlook = null;
    returned = false;
    scanning = false;
  }
}
