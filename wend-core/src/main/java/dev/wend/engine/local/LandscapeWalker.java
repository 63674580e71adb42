package dev.wend.engine.local;

import dev.wend.Costs;
import dev.wend.Direction;
import dev.wend.Plan;
import dev.wend.engine.Task;
import dev.wend.local.Candidate;
import dev.wend.local.Landscape;
import dev.wend.watch.Event;
import dev.wend.watch.Fate;
import dev.wend.watch.Node;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes one candidate of a landscape in place. Its depth is the number of moves made since it was
 * drawn; the limits on depth and cost apply to the plans of solutions.
 */
final class LandscapeWalker<S, A> extends Walker<S, A> {
  private static final int BYTES_PER_PART = 32;
  private static final int KEY_BYTES = 110;

  /** Showing a successor takes time linear in the size, so a step shows only so many parts. */
  private static final int PARTS_SHOWN = 200_000;

  final Landscape<S, A> landscape;
  private final double target;
  private final CandidateJudge<S, A> judge;

  /**
   * The first is made when the search begins, since that may take long enough to need its limits.
   */
  @SuppressWarnings("NullAway.Init")
  private Candidate<S, A> candidate;

  /** Whether a rule has taken the candidate, and may have left it half changed. */
  private boolean isReleased;

  private double value;
  private int depth;
  private long id;
  private long parentId = Node.NONE;
  private @Nullable A lastAction;

  /** Where the candidate is among the spots; null while there are none. */
  private @Nullable MoveChain chain;

  /** Moves are tried in a circle from the last one made, since those before it were no good. */
  private long lastMade = NO_MOVE;

  private long moveBack = NO_MOVE;
  private boolean wrapped;

  LandscapeWalker(Task<S, A> task, Landscape<S, A> landscape) {
    super(task, Math.max(1, PARTS_SHOWN / Math.max(1, landscape.size())));
    this.landscape = landscape;
    this.target = landscape.target();
    this.judge = new CandidateJudge<>(task, cuts, size());
  }

  @Override
  void begin(boolean mayReturn) {
    standOn(landscape.random(random));
  }

  @Override
  void goToStart(int turn) {
    release();
    standOn(landscape.random(random));
  }

  /** Hands over the current candidate, which may then be changed. Stand on another next. */
  Candidate<S, A> release() {
    reportTrials();
    judge.best.detach();
    isReleased = true;
    return candidate;
  }

  void standOn(Candidate<S, A> other) {
    candidate = other;
    value = other.value();
    isReleased = false;
    depth = 0;
    id = task.audience().newNodeId();
    parentId = Node.NONE;
    lastAction = null;
    chain = null;
    lastMade = NO_MOVE;
  }

  @Override
  int size() {
    return Math.max(1, landscape.size());
  }

  @Override
  boolean take() {
    boolean done = judge.consider(candidate, value, id) && !Costs.less(target, value);
    if (isWatched()) {
      task.audience().tell(new Event.Taken<>(asNode(), done));
    }
    judge.offerIfDue();
    return done;
  }

  @Override
  void offerBest() {
    if (!isReleased) {
      judge.consider(candidate, value, id);
    }
    judge.offer();
  }

  @Override
  double value() {
    return value;
  }

  @Override
  void expand() {
    counters.expanded++;
    tried = lastMade;
    wrapped = false;
  }

  @Override
  boolean tryNext() {
    long move = candidate.nextMove(tried);
    if (move == NO_MOVE && !wrapped) {
      wrapped = true;
      move = candidate.nextMove(NO_MOVE);
    }
    return !(wrapped && move > lastMade) && tryMove(move);
  }

  @Override
  boolean tryRandom() {
    return tryMove(candidate.randomMove(random));
  }

  /** Tries a move, unless it is {@link #NO_MOVE}. */
  boolean tryMove(long move) {
    if (move == NO_MOVE) {
      return false;
    }
    double change = candidate.change(move);
    if (!Double.isFinite(change)) {
      throw judge.fault(
          candidate,
          "changes by " + change + " with \"" + candidate.action(move) + "\": it must be finite");
    }
    tried = move;
    valueAfter = value + change;
    counters.generate(depth + 1);
    judge(move, Fate.PRUNED, Node.NONE);
    return true;
  }

  @Override
  void go(long move) {
    parentId = id;
    long childId = task.audience().newNodeId();
    if (isWatched()) {
      judge(move, Fate.NEW, childId);
      reportTrials();
      lastAction = candidate.action(move);
    }
    id = childId;
    moveBack = apply(move);
    lastMade = move;
    depth = Math.min(depth + 1, Integer.MAX_VALUE - 1);
    if (chain != null) {
      chain = new MoveChain(chain, move, id, depth);
      chain.moveBack = moveBack;
    }
  }

  /** The move that takes back the last {@link #go}. */
  long moveBack() {
    return moveBack;
  }

  Candidate<S, A> candidate() {
    return candidate;
  }

  private long apply(long move) {
    long back = candidate.apply(move);
    judge.best.moved(back);
    value = candidate.value();
    return back;
  }

  @Override
  boolean escape() {
    return false;
  }

  private MoveChain chain() {
    if (chain == null) {
      chain = new MoveChain(null, NO_MOVE, id, depth);
    }
    return chain;
  }

  @Override
  Spot<S, A> mark() {
    return new ChainSpot(chain(), parentId, lastAction);
  }

  @Override
  Spot<S, A> branch(long move) {
    MoveChain link = new MoveChain(chain(), move, task.audience().newNodeId(), depth + 1);
    judge(move, Fate.NEW, link.id);
    return new ChainSpot(link, id, isWatched() ? candidate.action(move) : null);
  }

  private final class ChainSpot implements Spot<S, A> {
    private final MoveChain link;
    private final long parent;
    private final @Nullable A action;

    ChainSpot(MoveChain link, long parent, @Nullable A action) {
      this.link = link;
      this.parent = parent;
      this.action = action;
    }

    @Override
    public void visit() {
      reportTrials();
      chain().travelTo(link, LandscapeWalker.this::apply);
      chain = link;
      id = link.id;
      depth = link.depth;
      parentId = parent;
      lastAction = action;
    }

    @Override
    public Node<S, A> asNode() {
      Candidate<S, A> there = candidate.copy();
      chain().travelTo(link, there::apply);
      return describe(there, link.id, parent, action, link.depth);
    }
  }

  @Override
  void releaseSpots() {
    chain = null;
  }

  @Override
  Object key() {
    return candidate.fingerprint();
  }

  @Override
  Object keyAfter(long move) {
    long moveBack = candidate.apply(move);
    try {
      return key();
    } finally {
      candidate.apply(moveBack);
    }
  }

  @Override
  long keyBytes() {
    return KEY_BYTES;
  }

  @Override
  double[] sampleChanges(int count) {
    double[] changes = new double[count];
    for (int i = 0; i < count; i++) {
      long move = candidate.randomMove(random);
      changes[i] = move == NO_MOVE ? 0 : candidate.change(move);
    }
    return changes;
  }

  @Override
  Plan<S, A> closest() {
    return judge.closest();
  }

  @Override
  double closestValue() {
    return judge.best.value();
  }

  @Override
  long held() {
    return 1;
  }

  long candidateBytes() {
    return (long) BYTES_PER_PART * size();
  }

  @Override
  long bytes() {
    return 2 * candidateBytes();
  }

  @Override
  Node<S, A> asNode() {
    return describe(candidate, id, parentId, lastAction, depth);
  }

  @Override
  Node<S, A> asNodeAfter(long move, long childId) {
    A action = candidate.action(move);
    long moveBack = candidate.apply(move);
    try {
      return describe(candidate, childId, id, action, depth + 1);
    } finally {
      candidate.apply(moveBack);
    }
  }

  static <S, A> Node<S, A> describe(
      Candidate<S, A> shown, long id, long parent, @Nullable A action, int depth) {
    double value = shown.value();
    return new Node<>(id, parent, shown.state(), action, depth, 0, value, value, Direction.FORWARD);
  }

  @Override
  Stream<Node<S, A>> behind() {
    return Stream.empty();
  }
}
