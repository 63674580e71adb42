package dev.wend.catalog.option;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** What the user gave cannot be used. The message names the option or file, and the cause. */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** An exception with the whole story in its message. */
  public BadInputException(String message) {
    super(message);
  }

  /** An exception that blames {@code option}. */
  public BadInputException(Option<?> option, String cause) {
    super(option + ": " + cause);
  }

  /** An exception for a file that could not be read or written. */
  public static BadInputException of(Option<?> option, Object file, IOException failure) {
    String cause = failure.getMessage();
    if (failure instanceof NoSuchFileException) {
      cause = "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      cause = "permission denied";
    } else if (failure instanceof CharacterCodingException) {
      cause = "it is not UTF-8 text";
    } else if (failure instanceof FileSystemException known) {
      cause = known.getReason();
    }
    return new BadInputException(option, file + ": " + cause);
  }
}
