package dev.wend.benchmarks;

/** The least that a Java program can take to start. */
public final class OneLine {
  private OneLine() {}

  public static void main(String[] args) {
    System.out.println("one line");
  }
}
