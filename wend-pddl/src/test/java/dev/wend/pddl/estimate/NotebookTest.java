package dev.wend.pddl.estimate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NotebookTest {
  @Test
  void forgetsOldRowsRatherThanCrowdASmallHeap() {
    int heapBytes = 1 << 20;
    Notebook notebook = new Notebook(heapBytes);
    for (int key = 0; key < 10_000; key++) {
      notebook.makeRoom();
      int place = notebook.add(new int[] {key, -key}, 1, 2);
      assertThat(notebook.find(new int[] {key}, 1)).isEqualTo(place);
    }
    assertThat(notebook.find(new int[] {0}, 1)).isEqualTo(Notebook.ABSENT);
    assertThat(notebook.numbers.length * Integer.BYTES).isLessThanOrEqualTo(heapBytes / 64);
  }
}
