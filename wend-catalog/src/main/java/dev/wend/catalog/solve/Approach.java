package dev.wend.catalog.solve;

import java.util.Optional;

/**
 * What ran.
 *
 * @param heuristic empty for a blind method
 */
public record Approach(String algorithm, Optional<String> heuristic) {
  @Override
  public String toString() {
    return heuristic.isPresent() ? algorithm + " with " + heuristic.get() : algorithm;
  }
}
