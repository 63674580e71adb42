package dev.wend;

/** What a search does about states that it has met before. */
public enum Duplicates {
  /** Nothing: tree search. */
  NONE,
  /** It never goes straight back. */
  PARENT,
  /** It never returns to a state on the current path. */
  PATH,
  /** It remembers every state. */
  ALL
}
