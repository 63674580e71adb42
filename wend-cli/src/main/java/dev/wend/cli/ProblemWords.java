package dev.wend.cli;

import dev.wend.catalog.Catalog;
import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Names;
import dev.wend.catalog.problem.ProblemEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The words of a command that works on a problem.
 *
 * @param entry the problem that they name, if any
 * @param rest all the others
 */
record ProblemWords(Optional<ProblemEntry> entry, List<String> rest) {

  /** The name usually comes first, but options may come before it. */
  static ProblemWords of(List<String> words) {
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at);
      if (!word.startsWith("-")
          && (at == 0 || Names.find(word, Names.of(Catalog.PROBLEMS)).isPresent())) {
        List<String> rest = new ArrayList<>(words);
        rest.remove(at);
        return new ProblemWords(Optional.of(Catalog.problem(word)), rest);
      }
    }
    return new ProblemWords(Optional.empty(), words);
  }

  boolean asksForHelp() {
    return rest.contains("--help") || rest.contains("-h");
  }

  ProblemEntry required() {
    if (entry.isEmpty()) {
      throw new BadInputException(
          "name a problem: " + String.join(", ", Names.of(Catalog.PROBLEMS)));
    }
    return entry.get();
  }
}
