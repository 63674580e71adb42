package dev.wend.lab.study;

import java.util.Optional;

/**
 * What a contender is called.
 *
 * @param heuristic empty for a blind method
 */
public record Label(String method, Optional<String> heuristic) {
  @Override
  public String toString() {
    return heuristic.map(name -> method + ", " + name).orElse(method);
  }
}
