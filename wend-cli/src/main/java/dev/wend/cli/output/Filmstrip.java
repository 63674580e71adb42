package dev.wend.cli.output;

import dev.wend.lab.text.Numerals;
import dev.wend.lab.text.Table;
import dev.wend.lab.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Pictures under captions, side by side; or in two columns if each picture is one line. */
final class Filmstrip {
  static final int WIDTH = 80;

  private static final int GAP = 3;
  private static final int TALLEST = 210;
  private static final int WIDEST = 620;

  /** A caption and the lines under it. */
  private final List<List<String>> frames = new ArrayList<>();

  Filmstrip add(String caption, String picture) {
    List<String> frame = new ArrayList<>(List.of(caption));
    List<String> lines = Words.lines(picture);
    for (String line : lines.subList(0, Math.min(lines.size(), TALLEST))) {
      frame.add(Words.brief(line, WIDEST));
    }
    if (lines.size() > TALLEST) {
      frame.add("... and " + Numerals.count(lines.size() - TALLEST) + " more lines");
    }
    frames.add(frame);
    return this;
  }

  List<String> lines() {
    int height = 0;
    int width = 0;
    for (List<String> frame : frames) {
      height = Math.max(height, frame.size());
      width = Math.max(width, Words.width(frame) + GAP);
    }
    if (height == 2) {
      Table table = new Table("ll");
      for (List<String> frame : frames) {
        table.row(frame.get(0), frame.get(1));
      }
      return table.lines("  ");
    }
    List<String> lines = new ArrayList<>();
    int perRow = Math.max(1, (WIDTH + GAP) / width);
    for (int first = 0; first < frames.size(); first += perRow) {
      if (first > 0) {
        lines.add("");
      }
      addRow(frames.subList(first, Math.min(frames.size(), first + perRow)), width, lines);
    }
    return lines;
  }

  private static void addRow(List<List<String>> row, int width, List<String> lines) {
    int height = 0;
    for (List<String> frame : row) {
      height = Math.max(height, frame.size());
    }
    for (int y = 0; y < height; y++) {
      StringBuilder line = new StringBuilder();
      for (List<String> frame : row) {
        line.append(Words.padRight(y < frame.size() ? frame.get(y) : "", width));
      }
      lines.add(line.toString().stripTrailing());
    }
  }
}
