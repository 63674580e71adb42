package dev.wend.pddl.reduce;

import dev.wend.form.Overtime;
import dev.wend.pddl.task.Axiom;
import dev.wend.pddl.task.GroundTask;
import dev.wend.pddl.task.Ints;
import dev.wend.pddl.task.Literals;
import dev.wend.pddl.task.Operator;
import dev.wend.pddl.task.Outcome;
import java.util.ArrayList;
import java.util.List;

/** Drops whatever asks for two facts that never hold together. */
final class Mutexes {
  private final GroundTask task;
  private final int[][] groupsOfFact;
  private final int[] askedIn;
  private final int[] askedLiteral;
  private int question;

  Mutexes(GroundTask task, List<int[]> groups) {
    this.task = task;
    this.groupsOfFact = Ints.invert(groups, task.facts().size());
    this.askedIn = new int[groups.size()];
    this.askedLiteral = new int[groups.size()];
  }

  GroundTask prune() {
    int[] rivals = rivals(task.goal(), Ints.NONE);
    if (rivals.length > 0) {
      String both = task.text(rivals[0]) + " and " + task.text(rivals[1]);
      return task.blocked("the goal needs " + both + ", which never hold together");
    }
    List<Operator> operators = new ArrayList<>();
    for (Operator operator : task.operators()) {
      List<Outcome> outcomes = new ArrayList<>(operator.outcomes().size());
      for (Outcome outcome : operator.outcomes()) {
        if (rivals(operator.precondition(), outcome.condition()).length == 0) {
          outcomes.add(outcome);
        }
      }
      if (!outcomes.isEmpty()) {
        operators.add(operator.with(operator.precondition(), outcomes));
      }
    }
    List<Axiom> axioms = new ArrayList<>(task.axioms());
    axioms.removeIf(axiom -> rivals(axiom.body(), Ints.NONE).length > 0);
    return task.with(operators, axioms, task.goal());
  }

  /** Two of the literals, all different, that exclude each other, or none. */
  private int[] rivals(int[] some, int[] more) {
    Overtime.check(question++);
    for (int at = 0; at < some.length + more.length; at++) {
      int literal = at < some.length ? some[at] : more[at - some.length];
      for (int group :
          Literals.isPositive(literal) ? groupsOfFact[Literals.fact(literal)] : Ints.NONE) {
        if (askedIn[group] == question) {
          return new int[] {askedLiteral[group], literal};
        }
        askedIn[group] = question;
        askedLiteral[group] = literal;
      }
    }
    return Ints.NONE;
  }
}
