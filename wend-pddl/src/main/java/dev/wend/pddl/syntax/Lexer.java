package dev.wend.pddl.syntax;

import dev.wend.form.Overtime;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads words and brackets, and leaves out comments. */
public final class Lexer {
  /** Everything that walks a formula recurses, so this also bounds the stack. */
  public static final int DEEPEST = 250;

  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char UNDECODED = '\uFFFD';

  private final String file;
  private final String text;
  private int at;
  private int line = 1;
  private int lineStart;
  private int lists;

  private Lexer(String file, String text) {
    this.file = file;
    this.text = text;
    this.at = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
    this.lineStart = at;
  }

  /** The whole of {@code text} as one list. */
  public static Node read(String file, String text) {
    Lexer lexer = new Lexer(file, text);
    if (text.indexOf(0) >= 0) {
      throw lexer.notText();
    }
    List<Node> items = lexer.items(0);
    if (lexer.at < text.length()) {
      throw lexer.error("this ')' closes nothing");
    }
    return new Node(file, 1, 1, "", items);
  }

  private List<Node> items(int depth) {
    List<Node> items = new ArrayList<>(4);
    while (skipBlanks() && text.charAt(at) != ')') {
      items.add(text.charAt(at) == '(' ? list(depth + 1) : word());
    }
    return items;
  }

  private Node list(int depth) {
    if (depth > DEEPEST) {
      throw error("brackets are nested more than " + DEEPEST + " deep");
    }
    Overtime.check(lists++);
    int firstLine = line;
    int column = column();
    at++;
    Node list = new Node(file, firstLine, column, "", items(depth));
    if (at++ == text.length()) {
      throw list.error("this '(' is never closed");
    }
    return list;
  }

  private Node word() {
    int start = at;
    int column = column();
    boolean plain = true;
    do {
      char letter = text.charAt(at);
      if (letter == UNDECODED) {
        throw notText();
      }
      if (Character.isISOControl(letter)) {
        throw error("a control character (code " + (int) letter + ") cannot be part of a name");
      }
      plain &= letter < 128;
    } while (++at < text.length() && !endsWord(text.charAt(at)));
    String word = text.substring(start, at).toLowerCase(Locale.ROOT);
    return new Node(
        file,
        line,
        column,
        plain ? word : Normalizer.normalize(word, Normalizer.Form.NFC),
        List.of());
  }

  private static boolean endsWord(char letter) {
    return letter == '(' || letter == ')' || letter == ';' || letter == '?' || isBlank(letter);
  }

  private static boolean isBlank(char letter) {
    return Character.isWhitespace(letter) || Character.isSpaceChar(letter);
  }

  /** Whether anything is left. */
  private boolean skipBlanks() {
    boolean inComment = false;
    for (; at < text.length(); at++) {
      char letter = text.charAt(at);
      if (letter == '\n' || (letter == '\r' && !text.startsWith("\n", at + 1))) {
        inComment = false;
        line++;
        lineStart = at + 1;
      } else if (letter == ';') {
        inComment = true;
      } else if (!inComment && !isBlank(letter)) {
        return true;
      }
    }
    return false;
  }

  private int column() {
    return at - lineStart + 1;
  }

  private IllegalArgumentException notText() {
    return error("this is not UTF-8 text; save the file as UTF-8");
  }

  private IllegalArgumentException error(String cause) {
    return new IllegalArgumentException(Node.place(file, line, column()) + ": " + cause);
  }
}
