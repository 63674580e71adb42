package dev.wend.problems.queens;

import dev.wend.problems.ProblemContract;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueensContractTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
  void keepsTheContract(int size) {
    ProblemContract.check(new Queens(size));
  }
}
