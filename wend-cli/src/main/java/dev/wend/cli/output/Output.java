package dev.wend.cli.output;

import java.io.IOException;
import java.io.Writer;
import java.util.List;

/**
 * A stream of text. Unlike a {@code PrintWriter} it fails aloud, so a closed pipe ends the work.
 */
public final class Output {

  /** The stream could not be written. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failure(IOException cause) {
      super(cause.getMessage(), cause);
    }

    /** Whether the reader has merely gone, as {@code head} does. */
    public boolean isClosedPipe() {
      return String.valueOf(getMessage()).contains("pipe");
    }
  }

  private final Writer writer;

  /** An output to {@code writer}. */
  public Output(Writer writer) {
    this.writer = writer;
  }

  Writer writer() {
    return writer;
  }

  void text(String text) {
    try {
      writer.write(text);
    } catch (IOException e) {
      throw new Failure(e);
    }
  }

  /** Writes one line. */
  public void line(String line) {
    text(line);
    text("\n");
  }

  /** Writes each line. */
  public void lines(List<String> lines) {
    for (String line : lines) {
      line(line);
    }
  }

  /** Sends what has been written. */
  public void flush() {
    try {
      writer.flush();
    } catch (IOException e) {
      throw new Failure(e);
    }
  }
}
