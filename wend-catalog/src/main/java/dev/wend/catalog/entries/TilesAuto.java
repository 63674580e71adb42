package dev.wend.catalog.entries;

import dev.wend.Limits;
import dev.wend.catalog.method.Methods;
import dev.wend.catalog.problem.Auto;
import dev.wend.catalog.problem.Stage;
import dev.wend.form.Preparation;
import dev.wend.problems.tiles.Board;
import dev.wend.problems.tiles.QuickPlans;
import dev.wend.problems.tiles.Shape;
import dev.wend.problems.tiles.Slide;
import dev.wend.problems.tiles.TileHeuristic;
import dev.wend.problems.tiles.Tiles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How to solve a sliding-tile puzzle when the user names no method. */
final class TilesAuto {
  /** Enough to solve any small or lightly scrambled board outright. */
  private static final long EASY_NODES = 300_000;

  /** A board that is further from its goal is not lightly scrambled. */
  private static final int EASY_DISTANCE = 500;

  /** Takes less time than opening stored tables. */
  private static final long TRIVIAL_NODES = 2_000;

  /** Takes about as long as building the tables of a 15-puzzle. */
  private static final long NODES_FOR_SMALL_TABLES = 8_000_000;

  /** Takes about as long as building the tables of a 24-puzzle. */
  private static final long NODES_FOR_BIG_TABLES = 100_000_000;

  /** Takes about as long as opening the large tables. */
  private static final long NODES_FOR_LARGE_TABLES = 2_000_000;

  /** So many boards repay opening tables before anything else is tried. */
  private static final int MANY_BOARDS = 10;

  /** Smaller boards are solved in less time than their tables take. */
  private static final int TABLED_CELLS = 13;

  /** Up to here a random board is solved in moments. */
  private static final int QUICK_CELLS = 16;

  /** Beyond this, time is better spent on a shorter plan than on a higher bound. */
  private static final int PROVABLE_CELLS = 25;

  private static final int NARROWEST_BEAM = 300;

  /** Enough to build the tables of a 15-puzzle and solve it. */
  private static final Duration TIME_FOR_FIFTEEN = Duration.ofSeconds(5);

  private static final Duration TIME_TO_PROVE = Duration.ofMinutes(2);
  private static final Duration TIME_TO_SHORTEN = Duration.ofSeconds(10);

  private final Tiles tiles;
  private final int batch;

  /**
   * On a narrow board paths are long and cross often, which only a method with a memory notices.
   */
  private final boolean narrow;

  private final Stage.Searching<Board, Slide> exact;
  private final Stage<Board, Slide> lineByLine;
  private final List<Stage<Board, Slide>> stages = new ArrayList<>();

  private TilesAuto(Tiles tiles, int batch) {
    Shape shape = tiles.start().shape();
    this.tiles = tiles;
    this.batch = batch;
    this.narrow = Math.min(shape.rows(), shape.columns()) == 2;
    this.exact = Stage.of(narrow ? "astar" : "idastar");
    this.lineByLine =
        Stage.constructing("line-by-line", () -> Optional.of(QuickPlans.lineByLine(tiles)));
  }

  /**
   * The stages for one of {@code batch} boards, which share the cost of any table.
   *
   * @param limits the user's, under which a first plan may be all that is found
   */
  static Auto<Board, Slide> of(Tiles tiles, int batch, Limits limits) {
    Shape shape = tiles.start().shape();
    TilesAuto auto = new TilesAuto(tiles, batch);
    if (shape.cells() < TABLED_CELLS || Math.min(shape.rows(), shape.columns()) == 1) {
      return auto.withoutTables(NARROWEST_BEAM, TIME_TO_PROVE);
    }
    if (shape.cells() <= QUICK_CELLS) {
      return auto.likeFifteen(limits);
    }
    return shape.cells() <= PROVABLE_CELLS
        ? auto.likeTwentyFour()
        : auto.withoutTables(100_000, TIME_TO_SHORTEN);
  }

  /** A board that is too small to need tables, or too large for them to help. */
  private Auto<Board, Slide> withoutTables(int widestBeam, Duration time) {
    if (tiles.heuristic().estimate(tiles.start()) <= EASY_DISTANCE) {
      stages.add(exact.nodeLimit(EASY_NODES));
    }
    addFirstPlans(widestBeam);
    return endingExactly(time);
  }

  /**
   * With tables the proof takes less time than a beam, which is only for a run that may be cut
   * short.
   */
  private Auto<Board, Slide> likeFifteen(Limits limits) {
    if (batch < MANY_BOARDS) {
      stages.add(exact.nodeLimit(TRIVIAL_NODES));
    }
    if (limits.time().compareTo(TIME_FOR_FIFTEEN) < 0 || limits.nodes() < Limits.NONE.nodes()) {
      addFirstPlans(NARROWEST_BEAM);
    } else {
      if (batch < MANY_BOARDS || narrow || !limits.equals(Limits.NONE)) {
        stages.add(lineByLine);
      }
      stages.add(
          beam(NARROWEST_BEAM)
              .provided(() -> batch < MANY_BOARDS && !isAtHand(TileHeuristic.PATTERNS)));
    }
    addTables(NODES_FOR_SMALL_TABLES);
    return endingExactly(TIME_TO_PROVE);
  }

  private Auto<Board, Slide> likeTwentyFour() {
    stages.add(exact.nodeLimit(EASY_NODES));
    addFirstPlans(5_000);
    addTables(NODES_FOR_BIG_TABLES);
    return endingExactly(narrow ? TIME_TO_SHORTEN : TIME_TO_PROVE);
  }

  private void addFirstPlans(int widestBeam) {
    stages.add(lineByLine);
    for (int width = NARROWEST_BEAM; width <= widestBeam; width *= 4) {
      stages.add(beam(width));
    }
  }

  /**
   * Searching without a table for as long as it would take to build wastes half the time at most.
   */
  private void addTables(long nodesToBuild) {
    Stage.Searching<Board, Slide> small = exact.heuristic(TileHeuristic.PATTERNS.toString());
    Stage.Searching<Board, Slide> large = exact.heuristic(TileHeuristic.LARGE_PATTERNS.toString());
    long patience = Math.max(EASY_NODES, nodesToBuild / (narrow ? 8 : 1) / batch);
    if (batch < MANY_BOARDS) {
      stages.add(
          small.nodeLimit(NODES_FOR_LARGE_TABLES).provided(() -> isAtHand(TileHeuristic.PATTERNS)));
    }
    stages.add(large.provided(() -> isAtHand(TileHeuristic.LARGE_PATTERNS)));
    stages.add(exact.nodeLimit(patience).provided(() -> !isAtHand(TileHeuristic.PATTERNS)));
    stages.add(small);
  }

  /** After tables, the last stage is for a memory limit that they do not fit. */
  private Auto<Board, Slide> endingExactly(Duration time) {
    stages.add(exact);
    Stage<Board, Slide> weighted =
        Stage.<Board, Slide>of("astar").with(Methods.WEIGHT, 2).nodeLimit(EASY_NODES / 10);
    return Auto.of(stages)
        .improvingFor(time)
        .whenFast(List.of(weighted, lineByLine, exact))
        .whenWatched(Stage.of("astar"));
  }

  private boolean isAtHand(TileHeuristic heuristic) {
    for (Preparation table :
        Tiles.of(tiles.start(), tiles.goal(), heuristic).heuristic().preparations()) {
      if (!table.isAtHand()) {
        return false;
      }
    }
    return true;
  }

  private Stage<Board, Slide> beam(int width) {
    return Stage.constructingUntil("layered-beam", stop -> QuickPlans.byBeam(tiles, width, stop));
  }
}
