package dev.wend.audit;

import static dev.wend.audit.Finding.Kind.CHANGED_STATE;
import static dev.wend.audit.Finding.Kind.EQUALITY;
import static dev.wend.audit.Finding.Kind.UNREPEATABLE;

import dev.wend.Problem;
import dev.wend.engine.Expansion;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Expands states into the graph, and checks that they behave as values. False means a fault. */
final class StateCheck<S, A> {
  /** So many of the first states are compared each with each. */
  private static final int PAIRED = 1000;

  /** So many states that are reached again are asked for their moves again. */
  private static final int TWINS = 10_000;

  private final StateGraph<S, A> graph;
  private final Problem<S, A> problem;
  private final Findings<S, A> findings;
  private final Expansion<S, A> first;
  private final Expansion<S, A> second;
  private final Expansion<S, A> third;
  private int twins;

  StateCheck(StateGraph<S, A> graph, Findings<S, A> findings) {
    this.graph = graph;
    this.problem = graph.problem;
    this.findings = findings;
    this.first = new Expansion<>(problem);
    this.second = new Expansion<>(problem);
    this.third = new Expansion<>(problem);
  }

  boolean expand(int id) {
    S state = graph.state(id);
    int hashCode = state.hashCode();
    // A state that hashes by identity shows a change only in its text.
    String text = id < PAIRED ? graph.describe(state) : null;
    first.replace(state);
    if (state.hashCode() != hashCode || (text != null && !text.equals(graph.describe(state)))) {
      return findings.faultAt(
          CHANGED_STATE, id, "Expansion changed a state into %s: a move must make a new state");
    }
    second.replace(state);
    if (!repeats(id)) {
      return false;
    }
    int known = graph.size();
    graph.expand(id, first);
    for (int i = 0; i < first.size(); i++) {
      int target = graph.target(graph.firstMove(id) + i);
      if (!(target >= known ? isNew(target) : actsAlike(target, first.state(i)))) {
        return false;
      }
    }
    return true;
  }

  private boolean repeats(int id) {
    if (!sameMoves(first, second)) {
      return findings.faultAt(
          UNREPEATABLE, id, "Asked twice, %s gives other moves or costs, or another order");
    }
    for (int i = 0; i < first.size(); i++) {
      S once = first.state(i);
      S again = second.state(i);
      if (!once.equals(again)) {
        return (graph.describe(once).equals(graph.describe(again)) || comparesByIdentity(once))
            ? findings.faultAt(
                EQUALITY,
                id,
                "Made twice from %s, the move \"%s\" gives unequal states: %s needs equals and"
                    + " hashCode (a record compares an array inside it by identity)",
                first.action(i),
                once.getClass().getSimpleName())
            : findings.faultAt(
                UNREPEATABLE,
                id,
                "Made twice from %s, the move \"%s\" gives %s and then %s: it depends on chance,"
                    + " or the states need equals and hashCode",
                first.action(i),
                graph.describe(once),
                graph.describe(again));
      }
      if (once.hashCode() != again.hashCode()) {
        return hashesDiffer(once, again);
      }
    }
    return true;
  }

  private static boolean comparesByIdentity(Object state) {
    Class<?> type = state.getClass();
    return type.isRecord()
        ? Arrays.stream(type.getRecordComponents()).anyMatch(part -> part.getType().isArray())
        : state.hashCode() == System.identityHashCode(state);
  }

  private boolean sameMoves(Expansion<S, A> some, Expansion<S, A> others) {
    boolean same = some.size() == others.size();
    for (int i = 0; same && i < some.size(); i++) {
      same = Findings.same(some.cost(i), others.cost(i));
    }
    return same;
  }

  /** The index compares only states of like hashes, so it cannot see this fault. */
  private boolean isNew(int id) {
    S state = graph.state(id);
    for (int earlier = 0; id < PAIRED && earlier < id; earlier++) {
      if (state.equals(graph.state(earlier))) {
        return hashesDiffer(graph.state(earlier), state);
      }
    }
    return true;
  }

  private boolean hashesDiffer(S state, S equal) {
    findings.fault(
        EQUALITY,
        state,
        "%s equals %s, but their hash codes differ: hashCode may use only what equals compares"
            .formatted(graph.describe(state), graph.describe(equal)));
    return false;
  }

  /** A search keeps one of two equal states, so the other must offer nothing else. */
  private boolean actsAlike(int id, S twin) {
    if (twins == TWINS) {
      return true;
    }
    twins++;
    second.replace(graph.state(id));
    third.replace(twin);
    boolean alike = problem.isGoal(twin) == graph.isGoal(id) && second.size() == third.size();
    // Equal states may list their moves in different orders, as sets of things do.
    if (alike && outcomes(second).equals(outcomes(third))) {
      return true;
    }
    return findings.faultAt(
        EQUALITY,
        id,
        "%s equals %s, but their moves or goal tests differ: equals leaves out something that"
            + " matters, or the rules depend on more than the state",
        graph.describe(twin));
  }

  private Set<S> outcomes(Expansion<S, A> moves) {
    Set<S> states = new HashSet<>();
    for (int i = 0; i < moves.size(); i++) {
      states.add(moves.state(i));
    }
    return states;
  }

  /** Checks that no state has changed since it was stored. */
  void checkUnchanged() {
    for (int id = 0; id < graph.size(); id++) {
      if (graph.hasChanged(id)) {
        findings.faultAt(
            CHANGED_STATE,
            id,
            "A state changed into %s after it was made: states must share nothing that changes");
        return;
      }
    }
  }
}
