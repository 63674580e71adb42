package dev.wend.catalog.problem;

import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.option.Named;
import dev.wend.catalog.option.Option;
import dev.wend.catalog.option.Seed;
import java.util.List;

/**
 * A problem by name. Every entry is made at each start, so it holds nothing but its options and
 * does its work in {@link #instances}.
 */
public interface ProblemEntry extends Named {

  /** The options that describe an instance. */
  List<Option<?>> options();

  /**
   * The heuristics that its instances offer, for lists and help; {@code zero} goes without saying.
   */
  default List<HeuristicEntry> heuristics() {
    return List.of();
  }

  /**
   * The instances that {@code arguments} describe: one, or the many of a file, each {@linkplain
   * Instance#named named}.
   *
   * @param seed for a random instance
   * @throws IllegalArgumentException for bad input; {@link Arguments#read} has it name the option
   */
  List<Instance<?, ?>> instances(Arguments arguments, Seed seed);
}
