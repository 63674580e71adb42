package dev.wend.benchmarks;

import dev.wend.problems.tiles.Board;
import dev.wend.problems.tiles.BoardFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Whole processes on 15-puzzles: {@code wend} against another solver, in turns, under GNU time.
 *
 * <p>Arguments: the launcher, the other solver's program, a file of boards, {@code astar} or {@code
 * idastar}, and instance numbers. The other solver is given the method and the instance number as
 * arguments, and the board and the goal on standard input.
 */
public final class ProcessRace {
  private static final int ROUNDS = 3;

  private ProcessRace() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    List<Board> boards = BoardFile.read(Path.of(args[2]), null);
    String method = args[3];
    for (String number : Arrays.asList(args).subList(4, args.length)) {
      Board board = boards.get(Integer.parseInt(number) - 1);
      String input =
          ("4 4\n" + board + "\n" + Board.blankFirst(board.shape()) + "\n").replace('_', '0');
      List<Usage> ours = new ArrayList<>();
      List<Usage> theirs = new ArrayList<>();
      for (int round = 0; round < ROUNDS; round++) {
        ours.add(
            run(
                "",
                args[0],
                "solve",
                "tiles",
                "--start",
                board.toString(),
                "--goal",
                "blank-first",
                "-a",
                method,
                "-H",
                "manhattan"));
        theirs.add(run(input, args[1], method, number));
      }
      Usage wend = Usage.median(ours);
      Usage peer = Usage.median(theirs);
      System.out.printf(
          Locale.ROOT,
          "%s #%s: wend %.2f s, %.0f MB; peer %.2f s, %.0f MB; %.2fx the speed in %.2fx the memory%n",
          method,
          number,
          wend.seconds(),
          wend.megabytes(),
          peer.seconds(),
          peer.megabytes(),
          peer.seconds() / wend.seconds(),
          wend.megabytes() / peer.megabytes());
    }
  }

  private static Usage run(String input, String... command)
      throws IOException, InterruptedException {
    Usage usage = Usage.of(List.of(command), input);
    Race.expect(0, usage.exitCode());
    return usage;
  }
}
