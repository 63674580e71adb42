package dev.wend.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wend.Problem;
import dev.wend.Successors;
import dev.wend.catalog.option.Arguments;
import dev.wend.catalog.problem.Instance;
import dev.wend.catalog.solve.Request;
import dev.wend.catalog.solve.Solver;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class JsonReportTest {
  @Test
  void keepsOnlyTheEndsOfAPlanWhoseStatesWouldFillTheDisk() {
    int moves = 100_000;
    long[] described = {0};
    Problem<Integer, String> growing =
        new Problem<>() {
          @Override
          public Integer start() {
            return 0;
          }

          @Override
          public boolean isGoal(Integer state) {
            return state == moves;
          }

          @Override
          public void successors(Integer state, Successors<Integer, String> out) {
            out.add("add", state + 1);
          }

          @Override
          public String describe(Integer state) {
            described[0]++;
            return "q".repeat(state);
          }
        };
    Instance<Integer, String> instance = Instance.of(growing);
    Request request = Request.of(Arguments.NONE);
    StringWriter out = new StringWriter();
    new JsonReport(new Output(out), request).answer(instance, Solver.solve(instance, request));
    assertThat(out.toString())
        .contains("\"statesOmitted\":true,\"states\":[\"\",\"" + "q".repeat(moves) + "\"]");
    assertThat(described[0]).isLessThan(20);
  }
}
