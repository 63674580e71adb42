package dev.wend.cli.output;

import dev.wend.Heuristic;
import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.Reason;
import dev.wend.audit.Audit;
import dev.wend.audit.Dominance;
import dev.wend.audit.Finding;
import dev.wend.audit.HeuristicReport;
import dev.wend.lab.text.Numerals;
import dev.wend.lab.text.Table;
import dev.wend.lab.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** An audit, for people to read. */
record AuditText<S, A>(Problem<S, A> problem, Audit<S, A> audit, Status status) {
  private static final int LONGEST_MESSAGE = 1000;
  private static final int LONGEST_ACTION = 60;
  private static final int MOST_MOVES_SHOWN = 12;

  List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(scope(), ""));
    lines.add(
        audit.isSound()
            ? "The problem: no fault found in its states, its moves, its claims or its forms."
            : "The problem is not sound.");
    lines.addAll(findings(finding -> !isAboutAuditedHeuristic(finding)));
    for (HeuristicReport report : audit.heuristics()) {
      lines.add("");
      lines.addAll(heuristic(report));
      lines.addAll(findings(finding -> finding.heuristic().equals(Optional.of(report.name()))));
    }
    if (!audit.dominance().isEmpty()) {
      lines.add("");
      audit.dominance().forEach(pair -> lines.add(dominance(pair)));
    }
    lines.addAll(List.of("", verdict()));
    return lines;
  }

  private boolean isAboutAuditedHeuristic(Finding<S, A> finding) {
    return audit.heuristics().stream()
        .anyMatch(report -> finding.heuristic().equals(Optional.of(report.name())));
  }

  private String scope() {
    String time = " in " + Numerals.time(audit.elapsed());
    if (audit.isExhaustive()) {
      return "Checked all " + Numerals.count(audit.statesChecked(), "reachable state") + time + ".";
    }
    String states = Numerals.count(audit.statesChecked(), "state") + time;
    return audit
        .stoppedBy()
        .map(reason -> "Checked a sample of " + states + ": " + why(reason) + ".")
        .orElse("Stopped at the first fault, after " + states + ".");
  }

  private static String why(Reason reason) {
    return switch (reason) {
      case NODE_LIMIT -> "there are more, and --node-limit takes more in";
      case TIME_LIMIT -> "time ran out, and --time-limit gives more";
      case CANCELLED -> "it was cancelled";
      default -> "no more fit in memory";
    };
  }

  private List<String> heuristic(HeuristicReport report) {
    String yes = audit.isExhaustive() ? "yes" : "no fault in the sample";
    String ifGoalSeen = audit.testedAdmissibility() ? yes : "untested: the sample has no goal";
    String among = " among " + Numerals.count(audit.statesChecked(), "state");
    String overestimates = Numerals.count(report.overestimates(), "overestimate") + among;
    String drops =
        report.inconsistentMoves() == 0
            ? "no: it is not 0 at goals"
            : "no: it falls by more than the cost of "
                + Numerals.count(report.inconsistentMoves(), "move");
    String goals = "no: not at " + Numerals.count(report.nonzeroGoals(), "goal");
    Table table =
        new Table("ll")
            .row("admissible", report.isAdmissible() ? ifGoalSeen : "no: " + overestimates)
            .row("consistent", report.isConsistent() ? yes : drops)
            .row("zero at goals", report.nonzeroGoals() == 0 ? ifGoalSeen : goals)
            .row("mean estimate", Numerals.ratio(report.meanEstimate()));
    if (report.informedness().isPresent()) {
      table.row(
          "informedness",
          Numerals.ratio(report.informedness().getAsDouble())
              + " of the true cost on average; exact at "
              + Numerals.count(report.exact().orElseThrow(), "state"));
    }
    String promise =
        report.promise() == Heuristic.Promise.NONE
            ? "which promises nothing"
            : "declared " + JsonReport.name(report.promise());
    List<String> lines = new ArrayList<>();
    lines.add("Heuristic " + Words.inert(report.name()) + ", " + promise + ":");
    lines.addAll(table.lines("  "));
    return lines;
  }

  private List<String> findings(Predicate<Finding<S, A>> wanted) {
    List<String> lines = new ArrayList<>();
    for (Finding<S, A> finding : audit.findings().stream().filter(wanted).toList()) {
      String heading = finding.isFault() ? "  Fault: " : "  Remark: ";
      lines.addAll(List.of("", heading + Words.brief(finding.message(), LONGEST_MESSAGE) + "."));
      if (finding.kind() == Finding.Kind.OVERESTIMATE) {
        lines.addAll(path(finding.path().orElseThrow()));
      }
    }
    return lines;
  }

  private List<String> path(Plan<S, A> path) {
    Table table = new Table("ll");
    for (int move = 0; move < Math.min(path.length(), MOST_MOVES_SHOWN); move++) {
      table.row(
          Words.brief(path.actions().get(move).toString(), LONGEST_ACTION),
          SurveyOutput.brief(problem, path.states().get(move + 1)));
    }
    if (path.length() > MOST_MOVES_SHOWN) {
      table.row("and " + Numerals.count(path.length() - MOST_MOVES_SHOWN, "more move"));
    }
    return table.lines("    ");
  }

  private String dominance(Dominance pair) {
    String scope = audit.isExhaustive() ? "" : " in the sample";
    if (pair.dominant().isPresent()) {
      String lower = pair.firstHigher() > 0 ? pair.second() : pair.first();
      return "%s dominates %s%s: never lower, and higher at %s."
          .formatted(
              pair.dominant().get(),
              lower,
              scope,
              Numerals.count(pair.firstHigher() + pair.secondHigher(), "state"));
    }
    if (pair.firstHigher() == 0) {
      return pair.first() + " and " + pair.second() + " are equal" + scope + ".";
    }
    return "Neither of %s and %s dominates: the first is higher at %s, the second at %s."
        .formatted(
            pair.first(),
            pair.second(),
            Numerals.count(pair.firstHigher(), "state"),
            Numerals.count(pair.secondHigher()));
  }

  private String verdict() {
    return switch (status) {
      case UNSOLVABLE -> "Failed.";
      case UNDECIDED -> "Undecided: no fault so far.";
      case SOLVED -> audit.isExhaustive() ? "Passed." : "Passed on the sample, which is no proof.";
    };
  }
}
