package dev.wend.cli;

import dev.wend.cli.output.Status;

/** The exit codes. */
final class Exit {
  static final int SUCCESS = 0;
  static final int UNSOLVABLE = 1;
  static final int BAD_INPUT = 2;
  static final int UNDECIDED = 3;
  static final int FAULT = 70;

  /** What a shell reports for a program whose reader went away. */
  static final int CLOSED_PIPE = 141;

  private Exit() {}

  static int of(Status status) {
    if (status == Status.SOLVED) {
      return SUCCESS;
    }
    return status == Status.UNSOLVABLE ? UNSOLVABLE : UNDECIDED;
  }
}
