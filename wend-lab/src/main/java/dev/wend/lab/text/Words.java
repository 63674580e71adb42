package dev.wend.lab.text;

import java.util.ArrayList;
import java.util.List;

/** Makes text from a problem or a file safe to show. */
public final class Words {
  private Words() {}

  /** The text on one line, with a space for each character that would command a terminal. */
  public static String inert(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      characters[i] = Character.isISOControl(characters[i]) ? ' ' : characters[i];
    }
    return new String(characters);
  }

  /** As {@link #inert}, and cut short with dots if it is longer than {@code most}. */
  public static String brief(String text, int most) {
    if (text.length() <= most) {
      return inert(text);
    }
    int end = most - 3;
    end -= Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
    return inert(text.substring(0, end)) + "...";
  }

  /** The lines of a picture, each {@link #inert}. */
  public static List<String> lines(String picture) {
    List<String> lines = new ArrayList<>();
    for (String line : picture.stripTrailing().split("\n", -1)) {
      lines.add(inert(line));
    }
    return lines;
  }

  /** The length of the longest line. */
  public static int width(List<String> lines) {
    int width = 0;
    for (String line : lines) {
      width = Math.max(width, line.length());
    }
    return width;
  }

  /** The text followed by spaces up to {@code width}. */
  public static String padRight(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  /** The text after spaces up to {@code width}. */
  public static String padLeft(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
