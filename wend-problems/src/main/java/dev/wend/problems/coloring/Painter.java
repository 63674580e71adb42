package dev.wend.problems.coloring;

import dev.wend.Plan;
import dev.wend.form.Cursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Colours regions in place, always next the one whose neighbours have the most different colours. A
 * move is a colour, and takes time in proportion to the region's neighbours.
 */
final class Painter implements Cursor<Painting, Paint> {
  private final Coloring problem;
  private final int[][] neighbours;
  private final Precedence precedence;
  private final boolean blind;
  private final int[] colours;

  /** For each colour met so far, and each bare region, how many of its neighbours have it. */
  private final int[][] bans;

  /** How many colours each bare region may not have. */
  private final int[] saturations;

  /** The ranks of the contested bare regions, by saturation. */
  private final Ranks[] waiting;

  /** By depth: the region coloured there, the colours used above it, and its state once made. */
  private final int[] regionAt;

  private final int[] usedAt;
  private final Painting[] stateAt;
  private int coloursMet;
  private int depth;
  private int statesMade;

  Painter(Coloring problem, boolean blind) {
    int size = problem.regions().size();
    this.problem = problem;
    this.neighbours = problem.regions().neighbours;
    this.precedence = problem.precedence();
    this.blind = blind;
    colours = new int[size];
    Arrays.fill(colours, Painting.BARE);
    bans = new int[problem.palette()][];
    saturations = new int[size];
    waiting = new Ranks[problem.palette() + 1];
    waiting[0] = new Ranks(precedence.contested);
    for (int rank = 0; rank < precedence.contested; rank++) {
      waiting[0].add(rank);
    }
    regionAt = new int[size + 1];
    usedAt = new int[size + 1];
    stateAt = new Painting[size + 1];
    stateAt[0] = Painting.EMPTY;
    chooseRegion();
  }

  private void chooseRegion() {
    int rank = depth < precedence.contested ? -1 : depth;
    for (int saturation = usedAt[depth]; rank < 0; saturation--) {
      rank = waiting[saturation].least();
    }
    regionAt[depth] = rank < colours.length ? precedence.regionAt[rank] : 0;
  }

  /** The region to colour next. */
  int region() {
    return regionAt[depth];
  }

  /** The colours below this may be tried. */
  int choices() {
    int most = problem.ignoresRenaming() ? usedAt[depth] + 1 : bans.length;
    return isGoal() ? 0 : Math.min(most, bans.length);
  }

  boolean allows(int colour) {
    return colour >= coloursMet || bans[colour][regionAt[depth]] == 0;
  }

  @Override
  public long moves() {
    long moves = 0;
    for (int colour = choices() - 1; colour >= 0; colour--) {
      moves = moves << 1 | (allows(colour) ? 1 : 0);
    }
    return moves;
  }

  @Override
  public void apply(int colour) {
    while (coloursMet <= colour) {
      bans[coloursMet++] = new int[colours.length];
      waiting[coloursMet] = new Ranks(precedence.contested);
    }
    int region = regionAt[depth];
    colours[region] = colour;
    waiting[saturations[region]].remove(Math.min(precedence.rankOf[region], precedence.contested));
    int[] banned = bans[colour];
    for (int other : neighbours[region]) {
      if (colours[other] == Painting.BARE && banned[other]++ == 0) {
        saturate(other, 1);
      }
    }
    usedAt[depth + 1] = Math.max(usedAt[depth], colour + 1);
    depth++;
    chooseRegion();
  }

  @Override
  public void undo(int colour) {
    int region = regionAt[--depth];
    statesMade = Math.min(statesMade, depth);
    int[] banned = bans[colour];
    for (int other : neighbours[region]) {
      if (colours[other] == Painting.BARE && --banned[other] == 0) {
        saturate(other, -1);
      }
    }
    colours[region] = Painting.BARE;
    saturate(region, 0);
  }

  private void saturate(int region, int change) {
    int rank = precedence.rankOf[region];
    if (rank < precedence.contested) {
      waiting[saturations[region]].remove(rank);
      saturations[region] += change;
      waiting[saturations[region]].add(rank);
    }
  }

  /** Goes to a state by way of the last one that the two paths share. */
  @SuppressWarnings("ReferenceEquality") // An equal state is only reached a longer way round.
  void moveTo(Painting state) {
    Deque<Painting> onward = new ArrayDeque<>();
    Painting shared = state;
    for (;
        shared.count() > statesMade || stateAt[shared.count()] != shared;
        shared = shared.before()) {
      onward.push(shared);
    }
    while (depth > shared.count()) {
      undo(colours[regionAt[depth - 1]]);
    }
    for (Painting step : onward) {
      regionAt[depth] = step.region;
      apply(step.colour);
      stateAt[++statesMade] = step;
    }
  }

  @Override
  public boolean isGoal() {
    return depth == colours.length;
  }

  @Override
  public Painting state() {
    for (; statesMade < depth; statesMade++) {
      int region = regionAt[statesMade];
      stateAt[statesMade + 1] = new Painting(stateAt[statesMade], region, colours[region]);
    }
    return stateAt[depth];
  }

  @Override
  public Paint action(int colour) {
    return new Paint(problem.regions().name(regionAt[depth]), colour);
  }

  @Override
  public double cost(int colour) {
    return problem.wantsFewest() && colour < usedAt[depth] ? 0 : 1;
  }

  @Override
  public double estimate() {
    return blind ? 0 : problem.estimate(depth, usedAt[depth]);
  }

  /** Colours each next region as {@code choice} says, as far as the rules allow. */
  Plan<Painting, Paint> follow(IntUnaryOperator choice) {
    List<Paint> actions = new ArrayList<>();
    double cost = 0;
    while (!isGoal()) {
      int colour = choice.applyAsInt(region());
      if (colour >= choices() || !allows(colour)) {
        break;
      }
      actions.add(action(colour));
      cost += cost(colour);
      apply(colour);
    }
    state();
    return new Plan<>(Arrays.asList(stateAt).subList(0, depth + 1), actions, cost);
  }
}
