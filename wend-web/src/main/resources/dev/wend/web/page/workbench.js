import { el, fill, iconButton, switcher } from "./base/dom.js";
import { startTheme } from "./base/theme.js";
import { commandLine } from "./base/words.js";
import { Run } from "./model/run.js";
import { request, saveReport } from "./setup/client.js";
import { Form } from "./setup/form.js";
import { MODES, Setup } from "./setup/setup.js";
import { masthead } from "./views/masthead.js";
import { Practice } from "./views/practice.js";
import { Race } from "./views/race.js";
import { Study } from "./views/study.js";
import { banner } from "./views/verdict.js";
import { Watch } from "./views/watch.js";

/** News of a run is drawn no more often than this, in milliseconds. */
const PACE = 150;

let setup = new Setup(location.hash.slice(1));
let stopper = new AbortController();
/** @type {Run[]} */
let runs = [];
/** @type {{mode: string, view: {element: HTMLElement, show: (runs: Run[]) => void}} | null} */
let shown = null;

const form = new Form(start, complain);
const tabs = el("nav", "grow");
const complaint = el("div", { className: "complaint", role: "alert" });
const stage = el("div", "view");
const command = el("code", "command");
const main = el("main", {}, complaint, stage, command);
const desk = el("div", "desk", form.element, main);
const runButton = el("button", {
  type: "button",
  className: "run",
  onclick: () => (main.dataset.state === "busy" ? stopper.abort() : start()),
});
const save = iconButton("save", "Save as a report that works offline", () => saveReport(runs[0]));

const forms = iconButton(
  "sidebar",
  "Show or hide the forms",
  () => (form.element.hidden = !form.element.hidden),
);
forms.append(el("span", "when-narrow", "Set up"));
// In a narrow window the forms stand above the picture, and would push it out of sight.
form.element.hidden = matchMedia("(max-width: 860px)").matches;

/** @param {string} message */
function complain(message) {
  fill(complaint, message && banner("failed", message[0].toUpperCase() + message.slice(1)));
}

/** @param {string} mode */
function viewFor(mode) {
  if (mode === "Race") return new Race();
  if (mode === "Practice") return new Practice();
  if (mode !== "Watch") return new Study();
  return new Watch((patch) => {
    setup.apply(patch);
    start();
  });
}

function draw() {
  const isDone = runs.every((run) => run.isDone);
  const error = runs.find((run) => run.error)?.error ?? "";
  const hasPicture = runs.every((run) => run.exhibits.length > 0);
  main.dataset.state = error ? "error" : isDone ? "done" : "busy";
  stage.inert = !hasPicture && isDone;
  runButton.textContent = isDone ? "Run again" : "Stop";
  save.disabled = !isDone || !!error || !hasPicture;
  complain(error);
  if (shown?.mode !== setup.mode) {
    shown = null;
    fill(stage, !isDone && banner("busy", "Working…"));
  }
  if (!hasPicture) return;
  if (!shown) {
    shown = { mode: setup.mode, view: viewFor(setup.mode) };
    fill(stage, shown.view.element);
  }
  shown.view.show(runs);
  command.textContent = command.title = runs.map((run) => commandLine(run.words)).join("  ;  ");
  const { heuristics } = runs[0].exhibits[0];
  if (`${heuristics}` !== `${form.heuristics}`) {
    form.heuristics = heuristics;
    if (!document.activeElement?.matches("input")) form.show(setup);
  }
}

/** Ends whatever runs, and runs what is set up now. */
function start() {
  stopper.abort();
  stopper = new AbortController();
  history.replaceState(null, "", `#${setup.fragment}`);
  document.title = `${setup.problem.name}: Wend`;
  form.show(setup);
  const { lanes } = MODES[setup.mode];
  const begun = (runs = lanes.map(() => new Run()));
  let timer = 0;
  let delay = 20;
  const onNews = () => {
    timer ||= setTimeout(() => {
      timer = 0;
      delay = begun.every((run) => run.exhibits.length > 0) ? PACE : delay;
      if (runs === begun) draw();
    }, delay);
  };
  draw();
  lanes.forEach((lane, index) => request(setup, lane, begun[index], stopper.signal, onNews));
}

function open() {
  fill(
    tabs,
    switcher(Object.keys(MODES), setup.mode, (mode) => {
      setup.mode = mode;
      start();
    }),
  );
  start();
}

startTheme();
document.body.append(masthead(tabs, runButton, save, forms), desk);
addEventListener("hashchange", () => {
  setup = new Setup(location.hash.slice(1));
  form.heuristics = null;
  open();
});
open();
