package dev.wend.lab.study;

import dev.wend.ProblemException;
import dev.wend.UnsupportedSearchException;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Why a contender gave no result.
 *
 * @param isUnsupported whether the problem merely lacks something that the method needs
 */
public record Failure(boolean isUnsupported, String message) {
  /** The result of {@code work}, or of {@code otherwise} if it throws. */
  static <T> T guarding(Supplier<T> work, Function<Failure, T> otherwise) {
    try {
      return work.get();
    } catch (ProblemException | IllegalArgumentException told) {
      boolean unsupported = told instanceof UnsupportedSearchException;
      return otherwise.apply(
          new Failure(unsupported, Objects.toString(told.getMessage(), told.toString())));
    } catch (RuntimeException | VirtualMachineError | AssertionError | LinkageError thrown) {
      return otherwise.apply(new Failure(false, thrown.toString()));
    }
  }

  /** {@code unsupported} or {@code failed}. */
  public String outcome() {
    return isUnsupported ? "unsupported" : "failed";
  }
}
