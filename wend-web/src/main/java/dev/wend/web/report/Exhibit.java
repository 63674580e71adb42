package dev.wend.web.report;

import dev.wend.Plan;
import dev.wend.Problem;
import dev.wend.audit.Audit;
import dev.wend.audit.Finding;
import dev.wend.catalog.problem.Instance;
import dev.wend.explore.Census;
import dev.wend.lab.text.Fields;
import dev.wend.lab.text.Words;
import dev.wend.lab.trace.JsonTrace;
import dev.wend.lab.trace.NearSpace;
import dev.wend.web.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Document} that pictures one instance: its search, its plans, its states. */
public final class Exhibit<S, A> {
  private static final int MOST_MOVES = 20_000;
  private static final long MOST_PLAN_CHARACTERS = 10_000_000;
  private static final int MOST_GRAPHED = 120;
  private static final int LONGEST_ACTION = 100;

  private final Document document;
  private final Problem<S, A> problem;
  private final @Nullable Scene<S> scene;

  Exhibit(Document document, Instance<S, A> instance, @Nullable Scene<S> scene) {
    this.document = document;
    this.problem = instance.problem();
    this.scene = scene;
    document.add(
        Fields.of("instance")
            .with("name", instance.name().map(document::withoutFolders).orElse(null))
            .with("note", instance.note().map(document::withoutFolders).orElse(null))
            .with("heuristics", instance.heuristics())
            .with("scene", scene == null ? null : document.unlessRepeated(scene.setting()))
            .with("start", portrait(problem.start(), new Fields())));
  }

  /** The listener that records up to {@code mostEvents} of a search. */
  public JsonTrace<S, A> trace(int mostEvents) {
    return new JsonTrace<>(this::portrait, document::addLine, mostEvents);
  }

  /**
   * Adds a path to be played move by move. Of a very long one it gives the beginning and the end.
   */
  public void plan(String title, Plan<S, A> plan) {
    if (document.isFull()) {
      return;
    }
    Fields end = move(plan, plan.length());
    long affordable = Math.min(MOST_MOVES, MOST_PLAN_CHARACTERS / end.toJson().length());
    List<Fields> states = new ArrayList<>();
    for (int index = 0; index < Math.min(plan.length(), affordable); index++) {
      states.add(move(plan, index));
    }
    states.add(end);
    document.add(
        Fields.of("plan")
            .with("title", title)
            .with("cost", plan.cost())
            .with("length", plan.length())
            .with("states", states));
  }

  private Fields move(Plan<S, A> plan, int index) {
    String action =
        index == 0 ? null : Words.brief(plan.actions().get(index - 1).toString(), LONGEST_ACTION);
    return portrait(plan.states().get(index), new Fields().with("action", action));
  }

  /** Adds the farthest states of a census, and the graph of the nearest. */
  public void census(Census<S> census) {
    if (document.isFull()) {
      return;
    }
    NearSpace<S, A> space = new NearSpace<>(problem, MOST_GRAPHED);
    List<Fields> states = new ArrayList<>();
    for (int number = 0; number < space.size(); number++) {
      S state = space.state(number);
      states.add(
          portrait(
              state,
              new Fields().with("depth", space.depth(number)).with("goal", problem.isGoal(state))));
    }
    document.add(
        Fields.of("space")
            .with(
                "hardest",
                census.hardest().stream().map(state -> portrait(state, new Fields())).toList())
            .with("states", states)
            .with(
                "links",
                space.links().keySet().stream()
                    .map(link -> List.of(link.from(), link.to()))
                    .toList())
            .with("complete", space.isComplete()));
  }

  /** Adds each finding of an audit as a plan: the path that shows it, or else its one state. */
  public void audit(Audit<S, A> audit) {
    for (Finding<S, A> finding : audit.findings()) {
      plan("Finding", finding.path().orElse(Plan.at(finding.state())));
    }
  }

  private Fields portrait(S state, Fields fields) {
    return scene == null ? fields : scene.portray(problem, state, fields);
  }
}
