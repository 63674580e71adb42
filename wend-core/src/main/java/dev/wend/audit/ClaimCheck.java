package dev.wend.audit;

import static dev.wend.audit.Finding.Kind.CLAIM;

import dev.wend.Costs;
import dev.wend.Trait;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks what a problem declares of itself. Unit costs are checked as each move is made. */
record ClaimCheck<S, A>(StateGraph<S, A> graph, Findings<S, A> findings) {

  void check(Arrows forward) {
    Set<Trait> traits = graph.problem.traits();
    OptionalInt goal = graph.goalIds().findFirst();
    if (traits.contains(Trait.SOLVABLE) && graph.isComplete() && goal.isEmpty()) {
      findings.faultAt(
          CLAIM, StateGraph.START, "The problem is declared SOLVABLE, but %s reaches no goal");
    }
    Optional<String> argument = graph.problem.whyUnsolvable();
    if (argument.isPresent() && goal.isPresent()) {
      findings.faultAt(
          CLAIM,
          goal.getAsInt(),
          "The start reaches the goal %s, but the problem claims to be unsolvable: %s",
          argument.get());
    }
    if (traits.contains(Trait.TWO_WAY)) {
      checkTwoWay();
    }
    if (traits.contains(Trait.TREE)) {
      IntStream.range(0, graph.size())
          .filter(id -> forward.countInto(id) > (id == StateGraph.START ? 0 : 1))
          .findFirst()
          .ifPresent(
              id ->
                  findings.faultAt(
                      CLAIM, id, "The problem is declared a TREE, but two paths lead to %s"));
    }
  }

  private void checkTwoWay() {
    for (int move = 0; move < graph.moveCount(); move++) {
      if (graph.isExpanded(graph.target(move)) && !canBeTakenBack(move)) {
        findings.faultAt(
            CLAIM,
            graph.source(move),
            "The problem is declared TWO_WAY, but from %s the move \"%s\" cannot be taken back at the same cost",
            graph.action(move));
        return;
      }
    }
  }

  private boolean canBeTakenBack(int move) {
    int first = graph.firstMove(graph.target(move));
    for (int back = first; back < first + graph.movesFrom(graph.target(move)); back++) {
      if (graph.target(back) == graph.source(move)
          && Costs.equal(graph.cost(back), graph.cost(move))) {
        return true;
      }
    }
    return false;
  }
}
