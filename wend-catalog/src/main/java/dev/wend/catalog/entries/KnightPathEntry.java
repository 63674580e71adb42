package dev.wend.catalog.entries;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import dev.wend.catalog.problem.HeuristicEntry;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.problem.ProblemEntry;
import dev.wend.problems.chess.Board;
import dev.wend.problems.chess.Square;
import dev.wend.problems.knightpath.KnightPath;
import java.util.List;

/** The fewest knight's moves between two squares. */
public final class KnightPathEntry implements ProblemEntry {
  private static final Option<String> SIZE =
      Option.text("size", "N|RxC", "The size of the board").orElse("8");
  private static final Option<String> FROM =
      Option.text("from", "SQUARE", "Where the knight starts").orElse("a1");
  private static final Option<String> START = Option.text("start", "SQUARE", "The same as --from");
  private static final Option<String> TO =
      Option.text("to", "SQUARE", "Where it must go; the far corner otherwise");
  private static final Option<String> HOLES =
      Option.text("holes", "A,B,...", "Squares that are cut out");
  private static final Option<Boolean> RANDOM =
      Option.flag("random", "Take random ends and random holes");

  @Override
  public String name() {
    return "knight-path";
  }

  @Override
  public String summary() {
    return "The fewest knight's moves between two squares of a board with holes";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SIZE, FROM, START, TO, HOLES, RANDOM);
  }

  @Override
  public List<HeuristicEntry> heuristics() {
    return List.of(
        new HeuristicEntry(
            "open-board", "The moves left on an endless board with no holes. Consistent"));
  }

  @Override
  public List<Instance<?, ?>> instances(Arguments arguments, Seed seed) {
    arguments.allowOneOf(FROM, START, RANDOM);
    arguments.allowOneOf(TO, RANDOM);
    arguments.allowOneOf(HOLES, RANDOM);
    Board board = arguments.read(SIZE, Board::parse);
    KnightPath path =
        arguments.has(RANDOM) ? KnightPath.random(board, seed.random()) : given(board, arguments);
    return List.of(Instance.of(path, "open-board"));
  }

  private static KnightPath given(Board board, Arguments arguments) {
    Arguments.Reader<String, Square> onBoard = text -> board.check(Square.parse(text));
    Square from = arguments.read(arguments.has(START) ? START : FROM, onBoard);
    Square to = arguments.has(TO) ? arguments.read(TO, onBoard) : board.farCorner();
    return arguments.has(HOLES)
        ? arguments.read(HOLES, holes -> new KnightPath(board, from, to, Square.parseAll(holes)))
        : new KnightPath(board, from, to, List.of());
  }
}
