package dev.wend.cli.output;

import dev.wend.lab.text.Words;

/** One line on standard error that is drawn again and again, on a terminal only. */
public final class LiveLine {
  /** A line that wrapped could not be redrawn. */
  private static final int WIDTH = 79;

  private static final String CLEAR_LINE = "\r\033[K";

  private final Terminal terminal;
  private boolean drawn;

  /** A line that is not drawn yet. */
  public LiveLine(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Replaces the line. */
  public void draw(String text) {
    if (terminal.isLive()) {
      terminal.err().text(CLEAR_LINE + Words.brief(text, WIDTH));
      terminal.err().flush();
      drawn = true;
    }
  }

  /** Clears the line, so that other output can follow. */
  public void erase() {
    if (drawn) {
      drawn = false;
      terminal.err().text(CLEAR_LINE);
      terminal.err().flush();
    }
  }
}
