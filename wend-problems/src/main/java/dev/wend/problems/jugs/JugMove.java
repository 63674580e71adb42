package dev.wend.problems.jugs;

/** A move of the water jugs. Jugs are numbered from 0 here, and from 1 in the names of moves. */
public sealed interface JugMove {

  /** Fills a jug from the tap. */
  record Fill(int jug) implements JugMove {
    @Override
    public String toString() {
      return "fill jug " + (jug + 1);
    }
  }

  /** Empties a jug on the ground. */
  record Empty(int jug) implements JugMove {
    @Override
    public String toString() {
      return "empty jug " + (jug + 1);
    }
  }

  /** Pours until one jug is empty or the other is full. */
  record Pour(int from, int into) implements JugMove {
    @Override
    public String toString() {
      return "pour jug " + (from + 1) + " into jug " + (into + 1);
    }
  }
}
