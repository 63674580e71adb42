package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.Auto;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.catalog.problem.Stage;
import dev.wend.problems.chess.Board;
import dev.wend.problems.chess.Square;
import dev.wend.problems.knighttour.KnightTour;
import dev.wend.problems.knighttour.Trail;
import java.util.List;

/** The knight's tour. */
public final class KnightTourEntry implements ProblemEntry {
  private static final Option<String> SIZE =
      Option.text("size", "N|RxC", "The size of the board").orElse("8");
  private static final Option<String> FROM =
      Option.text("from", "SQUARE", "Where the knight starts").orElse("a1");
  private static final Option<Boolean> CLOSED =
      Option.flag("closed", "End a knight's move from the first square");
  private static final Option<KnightTour.Order> ORDER =
      Option.choice("order", KnightTour.Order.values(), "Which move is tried first")
          .orElse("repaired");
  private static final Option<String> START =
      Option.text("start", "SQUARES", "The first squares of the tour, as in \"a1 b3 c5\"");
  private static final Option<Boolean> RANDOM =
      Option.flag("random", "Start from any square that parity allows");

  @Override
  public String name() {
    return "knight-tour";
  }

  @Override
  public String summary() {
    return "Visit every square of a board once with a knight";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE, FROM, CLOSED, ORDER, START, RANDOM);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry(
            "squares-left", "The squares still to visit, unless some are cut off. Consistent"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(FROM, START, RANDOM);
    KnightTour open =
        arguments
            .read(SIZE, size -> new KnightTour(Board.parse(size), new Square(0, 0)))
            .inOrder(arguments.get(ORDER));
    KnightTour tour = placed(arguments.has(CLOSED) ? open.closed() : open, arguments, seed);
    // All tours are equally long, so this is one pass of backtracking that also sees dead ends.
    return List.of(Instance.of(tour, "squares-left").withAuto(Auto.of(Stage.of("idastar"))));
  }

  private static KnightTour placed(KnightTour tour, Arguments arguments, Seed seed) {
    if (arguments.has(RANDOM)) {
      return tour.random(seed.random());
    }
    return arguments.has(START)
        ? arguments.read(START, text -> tour.startingAt(Trail.parse(text)))
        : arguments.read(FROM, text -> tour.startingAt(new Trail(Square.parse(text))));
  }
}
