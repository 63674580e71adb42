package dev.wend.watch;

/** What became of a successor. */
public enum Fate {
  /** It was kept as a new node. */
  NEW,
  /** It was dropped, because its state had been reached as well or better. */
  REPEAT,
  /** It gave a cheaper path to a node in the frontier, which took the new parent. */
  CHEAPER,
  /** It gave a cheaper path to a closed node, which went back to the frontier. */
  REOPENED,
  /** It was dropped by a bound, a limit or the method's own choice, or as a dead end. */
  PRUNED,
  /** The policy for duplicates refused the move, which does not count as generated. */
  REFUSED
}
