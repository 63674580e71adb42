package dev.wend.catalog.option;

/** Something that a user chooses by name. */
public interface Named {

  /** Lower-case words joined by hyphens. */
  String name();

  /** One line for a list. */
  String summary();
}
