import { el, fill, panel } from "../base/dom.js";
import { cost, count } from "../base/words.js";
import { judge, nextQuestion } from "../model/quiz.js";
import { ruleOf, ties } from "../model/rules.js";
import { hasThumbnails } from "../pictures/gallery.js";
import { Lane } from "./lane.js";
import { thumbnail } from "./stage.js";
import { MOST_CARDS } from "./tree-cards.js";
import { banner, verdict } from "./verdict.js";

/** @import { Run } from "../model/run.js" */
/** @import { Choice, Question } from "../model/quiz.js" */

/** Asks which state is expanded next, and explains the answer. */
export class Practice {
  /** @type {Run | null} */
  #run = null;
  /** @type {Question | null} */
  #question = null;
  /** @type {Choice | null} */
  #given = null;
  #asked = 0;
  #right = 0;
  #lane = new Lane(false, (node) =>
    this.#answer(this.#question?.choices.find((choice) => choice.node === node)),
  );
  #score = el("span", "count");
  #body = el("div", "quiz");
  element = el(
    "div",
    "practice",
    panel("picture", "State", this.#lane.caption, this.#lane.stage.element),
    this.#lane.tree.element,
    panel("question", "Which state is expanded next?", this.#score, this.#body),
  );

  constructor() {
    this.element.onkeydown = ({ key }) => this.#answer(this.#question?.choices[Number(key) - 1]);
  }

  /** @param {Run[]} runs */
  show([run]) {
    // The words of a question depend on the method, which auto names only once it is under way.
    if (!run.algorithm || (run === this.#run && this.#question)) return;
    if (run !== this.#run) this.#asked = this.#right = 0;
    this.#run = run;
    if (!this.#asked) this.#ask(0);
  }

  /** @param {number} from */
  #ask(from) {
    const run = /** @type {Run} */ (this.#run);
    const { trace } = run.exhibits[0];
    this.#question = nextQuestion(trace, ruleOf(run.algorithm), from);
    this.#given = null;
    this.#lane.show(run, run.exhibits[0], this.#question?.step ?? trace.last.number, 0);
    this.#render(run);
  }

  /** @param {Choice | undefined} choice */
  #answer(choice) {
    const [run, question] = [this.#run, this.#question];
    if (!choice || !run || !question || this.#given) return;
    this.#given = choice;
    this.#asked++;
    this.#right += judge(ruleOf(run.algorithm), question, choice).isRight ? 1 : 0;
    this.#lane.show(run, run.exhibits[0], question.step + 1, 400);
    this.#render(run);
  }

  /** @param {Run} run */
  #render(run) {
    const [question, given] = [this.#question, this.#given];
    const hadFocus = this.element.contains(document.activeElement);
    const rule = ruleOf(run.algorithm);
    this.#score.textContent = `${this.#right} of ${this.#asked} right`;
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const button = (label, onclick) =>
      el("button", { type: "button", className: "primary", onclick }, label);
    if (!question) {
      const again = button("Try again", () => {
        this.#asked = this.#right = 0;
        this.#ask(0);
      });
      fill(
        this.#body,
        this.#asked
          ? el("div", "headline", verdict(run, run.exhibits[0]), again)
          : banner(
              "undecided",
              "There is nothing to ask here.",
              `${run.algorithm} never chooses among waiting states on this instance. Try bfs, ucs or astar.`,
            ),
      );
    } else {
      const judgement = given && judge(rule, question, given);
      const side = question.answer.node.backward ? " It is the turn of the backward side." : "";
      const some =
        question.waiting > question.choices.length
          ? ` These are ${question.choices.length} of the ${count(question.waiting)} that wait.`
          : "";
      const bound =
        rule.order === "newest" && !rule.blind && question.bound < Infinity
          ? ` The bound is ${cost(question.bound)}.`
          : "";
      fill(
        this.#body,
        el(
          "div",
          "cards",
          question.choices.map((choice, place) => this.#card(run, question, choice, place)),
        ),
        el(
          "div",
          { className: "headline", role: "status" },
          judgement
            ? [
                banner(
                  judgement.isRight ? "passed" : "failed",
                  judgement.text,
                  this.#lane.sentence.textContent,
                ),
                button("Next question", () => this.#ask(question.step + 1)),
              ]
            : banner(
                "undecided",
                `Step ${count(question.step + 1)} of ${run.algorithm}.`,
                `Choose a card, press its number, or click it in the tree.${side}${bound}${some}`,
              ),
        ),
      );
    }
    if (hadFocus || given)
      /** @type {HTMLElement | null} */ (this.#body.querySelector("button:enabled"))?.focus({
        preventScroll: true,
      });
  }

  /**
   * @param {Run} run
   * @param {Question} question
   * @param {Choice} choice
   * @param {number} place
   */
  #card(run, question, choice, place) {
    const { scene } = run.exhibits[0];
    const rule = ruleOf(run.algorithm);
    const { node, link, value } = choice;
    const byAge = rule.order !== "least";
    const facts = [
      `g ${cost(link.g)}`,
      !rule.blind && `h ${cost(link.h)}`,
      rule.value === "f" && !ties(value, link.g + link.h) && `f ${cost(value)}`,
    ];
    const mark = !this.#given
      ? ""
      : choice === question.answer
        ? "taken"
        : choice !== this.#given
          ? ""
          : judge(rule, question, choice).isRight
            ? "tie"
            : "wrong";
    return el(
      "button",
      {
        type: "button",
        className: `card ${mark}`,
        disabled: !!this.#given,
        title: node.state,
        onclick: () => this.#answer(choice),
      },
      el("kbd", {}, mark || place + 1),
      scene && hasThumbnails(scene)
        ? thumbnail(scene, node, {
            trails: [node.path(question.step, MOST_CARDS).map((each) => each.picture)],
          })
        : el("strong", {}, node.name),
      el("span", {}, facts.filter(Boolean).join(" · ")),
      byAge && el("span", "muted", `depth ${link.depth}, since step ${link.since}`),
    );
  }
}
