package dev.wend.cli.output;

import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.solve.Monitor;
import dev.wend.catalog.solve.Progress;
import dev.wend.lab.text.Numerals;
import dev.wend.lab.text.Words;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;

/** Redraws one line on a terminal while a search runs, and passes Ctrl-C on to it. */
public final class ProgressLine implements Monitor, AutoCloseable {
  /** A line that wrapped could not be redrawn. */
  private static final int WIDTH = 79;

  private static final String CLEAR_LINE = "\r\033[K";

  private final Terminal terminal;
  private final Instance<?, ?> instance;
  private final Report report;
  private final BooleanSupplier isHidden;
  private boolean drawn;

  /** A line that keeps out of the way while {@code isHidden}, and of {@code report}. */
  public ProgressLine(
      Terminal terminal, Instance<?, ?> instance, Report report, BooleanSupplier isHidden) {
    this.terminal = terminal;
    this.instance = instance;
    this.report = report;
    this.isHidden = isHidden;
  }

  @Override
  public boolean isCancelled() {
    return terminal.isInterrupted();
  }

  @Override
  public void onProgress(Progress progress) {
    terminal.flush();
    if (terminal.isLive() && !isHidden.getAsBoolean()) {
      terminal.err().text(CLEAR_LINE + Words.brief(describe(progress), WIDTH));
      terminal.err().flush();
      drawn = true;
    }
  }

  private String describe(Progress progress) {
    StringJoiner line = new StringJoiner("  ");
    line.add(
        instance.name().map(name -> "#" + name + " ").orElse("") + progress.approach().algorithm());
    line.add(progress.statistics().elapsed().toSeconds() + " s");
    if (progress.solutions() > 0) {
      line.add(Numerals.count(progress.solutions(), "solution"));
    }
    if (Double.isFinite(progress.cost())) {
      line.add("best " + Numerals.shortCost(progress.cost()));
    }
    if (progress.lowerBound() > 0) {
      line.add("bound " + Numerals.shortCost(progress.lowerBound()));
    }
    return line.add(Numerals.count(progress.statistics().expanded()) + " expanded").toString();
  }

  @Override
  public void onImprovement(Progress progress) {
    erase();
    report.improvement(progress);
  }

  /** Clears the line, so that other output can follow. */
  public void erase() {
    if (drawn) {
      drawn = false;
      terminal.err().text(CLEAR_LINE);
      terminal.err().flush();
    }
  }

  @Override
  public void close() {
    erase();
  }
}
