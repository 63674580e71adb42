package dev.wend.pddl;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A small random task that may use any feature. Its numbers stay within bounds. */
final class SeededTask {
  static final List<String> OBJECTS = List.of("a", "b", "c");
  static final int ACTIONS = 3;

  final String domain;
  final String problem;
  private final Random random;
  private final boolean numeric;
  private final int depth;
  private int variables;

  SeededTask(int seed) {
    random = new Random(seed * 7919L + 13);
    numeric = seed % 3 == 0;
    depth = seed % 4 == 1 ? 0 : 2;
    StringBuilder text =
        new StringBuilder(
            """
            (:types t u - object v - t)
            (:predicates (at ?x) (held ?x) (p ?x) (free) (q) (link ?x ?y) (low ?x) (high))
            (:functions (m) (n ?x) (size ?x))
            """);
    text.append(
        "(:derived (low ?d) (or %s (exists (?e) (and (link ?d ?e) (low ?e)))))\n"
            .formatted(formula(List.of("?d"), 1, 0)));
    text.append("(:derived (high) %s)\n".formatted(formula(List.of(), 2, 1)));
    for (int action = 0; action < ACTIONS; action++) {
      text.append(action(action));
    }
    domain = text.toString();
    problem =
        "(:objects a - t b - u c - v) (:init %s) (:goal (and %s %s)) %s"
            .formatted(
                start(),
                pick("(at b)", "(at c)", "(held a)", "(p c)", "(q)", "(not (at a))"),
                formula(List.of(), depth, 2),
                pick(
                    "",
                    "(:metric minimize (total-cost))",
                    "(:metric maximize (- 3 (+ (total-cost) (* 0.5 (total-time)))))"));
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String term(List<String> scope) {
    return scope.isEmpty() || random.nextInt(5) == 0
        ? OBJECTS.get(random.nextInt(OBJECTS.size()))
        : scope.get(random.nextInt(scope.size()));
  }

  private String start() {
    StringBuilder text = new StringBuilder("(at a) (free) (= (m) 0) " + pick("", "", "", "(at b)"));
    for (String object : OBJECTS) {
      text.append(pick("", "(p %s)", "(link %s a)").formatted(object));
      text.append(pick("(link %s b)", "(link %s c)").formatted(object));
      text.append(pick("(= (n %s) 1)", "(= (n %s) 0.5)", "(= (n %s) 0)", "").formatted(object));
      text.append(
          pick("(= (size %s) 1)", "(= (size %s) 2)", "(= (size %s) 0.1)").formatted(object));
    }
    return text.toString();
  }

  private String action(int index) {
    List<String> scope = List.of("?x", "?y");
    String[] core =
        pick(
                "(at ?x)|(not (at ?x)) (at ?y)",
                "(at ?x) (link ?x ?y)|(not (at ?x)) (at ?y)",
                "(at ?x) (free)|(not (at ?x)) (not (free)) (held ?y)",
                "(held ?x)|(not (held ?x)) (free) (at ?y)",
                "(link ?x ?y)|(forall (?z) (when (at ?z) (and (not (at ?z)) (held ?z))))",
                "(link ?x ?y)|(p ?y)")
            .split("\\|", -1);
    return "(:action act%d :parameters (?x %s ?y %s)\n :precondition (and %s %s)\n :effect (and %s %s %s %s))\n"
        .formatted(
            index,
            pick("- object", "- object", "- t", "- (either u v)"),
            pick("", "", "- t"),
            core[0],
            random.nextBoolean() ? "" : formula(scope, depth, 2),
            core[1],
            effect(scope, depth),
            effect(scope, depth),
            pick("", "(increase (total-cost) 3)", "(increase (total-cost) (size ?y))"));
  }

  private String effect(List<String> scope, int nesting) {
    String x = term(scope);
    int kind = random.nextInt(nesting > 0 ? 6 : 3);
    if (kind >= 5) {
      List<String> wider = widen(scope);
      return "(forall (%s - t) %s)".formatted(wider.get(0), effect(wider, nesting - 1));
    }
    if (kind >= 3) {
      return "(when %s %s)".formatted(formula(scope, 1, 2), effect(scope, nesting - 1));
    }
    if (kind == 0 && numeric) {
      return pick(
          "(when (< (m) 3) (increase (m) 1))",
          "(when (> (m) -2) (decrease (m) 0.5))",
          "(assign (n " + x + ") (size " + term(scope) + "))",
          "(when (= (n " + x + ") 1) (scale-down (n " + x + ") 3))",
          "(when (not (> (n " + x + ") 1)) (increase (n " + x + ") 1))");
    }
    return pick(
        "(p " + x + ")",
        "(p " + x + ")",
        "(not (p " + x + "))",
        "(q)",
        "(not (q))",
        "(and)",
        "(increase (total-cost) 1)",
        pick("(not (at " + x + "))", "(at " + x + ")", "(free)"));
  }

  private List<String> widen(List<String> scope) {
    return Stream.concat(Stream.of("?v" + variables++), scope.stream()).toList();
  }

  /** It may use the derived predicates of the first {@code strata}. */
  private String formula(List<String> scope, int nesting, int strata) {
    if (nesting == 0 || random.nextInt(4) == 0) {
      return atom(scope, strata);
    }
    String word = pick("and", "or", "or", "imply", "not", "exists", "forall");
    if (word.equals("exists") || word.equals("forall")) {
      List<String> wider = widen(scope);
      return "(%s (%s %s) %s)"
          .formatted(word, wider.get(0), pick("", "- t"), formula(wider, nesting - 1, strata));
    }
    String first = formula(scope, nesting - 1, strata);
    return "(%s %s %s)"
        .formatted(word, first, word.equals("not") ? "" : formula(scope, nesting - 1, strata));
  }

  private String atom(List<String> scope, int strata) {
    String x = term(scope);
    if (numeric && random.nextInt(3) == 0) {
      return "(%s %s %s)"
          .formatted(
              pick("<", "<=", "=", ">=", ">"),
              pick("(m)", "(n " + x + ")", "(* (m) (n " + x + "))", "(/ 1 (m))"),
              pick("1", "0.5", "(size " + x + ")", "(- 2 (m))"));
    }
    String atom =
        pick(
            "(at " + x + ")",
            "(held " + x + ")",
            "(p " + x + ")",
            "(q)",
            "(free)",
            "(link " + x + " " + term(scope) + ")",
            "(= " + x + " " + term(scope) + ")",
            strata > 0 ? "(low " + x + ")" : "(q)",
            strata > 1 ? "(high)" : "(p " + x + ")");
    return random.nextInt(4) == 0 ? "(not " + atom + ")" : atom;
  }

  @Override
  public String toString() {
    return domain + problem;
  }
}
