// Saying what is loading, and what could not be fetched.

import { saveAll } from "../extensions/puzzle-lessons/static/holding.js";
import { tabsIn } from "../extensions/puzzle-lessons/static/jupyter.js";
import { tr } from "../extensions/puzzle-lessons/static/language.js";
import { button, element, line, notice } from "../extensions/puzzle-lessons/static/notices.js";

const say = notice("pz-loading", "status");
const warn = notice("pz-blocked", "alert");

let steps = 0; // one for each file; how many there will be is not known
let hasFailed = false;

export function showProgress({ state, name }) {
  if (state === "refused") return showRefusal(name);
  steps = state === "loaded" ? 0 : steps + 1;
  if (state === "failed" && !hasFailed) showFailure(name);
  if (state === "loaded" || hasFailed) return say();
  // A bar that moved all the time would take a slow device's processor away from Python.
  const bar = element("progress", { value: steps / (steps + 6) });
  if (state === "loading") say(tr("Loading {name}", { name }), bar);
  else say(tr("Starting Python. The first visit takes longest."), bar);
}

function showFailure(name) {
  hasFailed = true;
  const reload = () => saveAll().then(() => location.reload());
  warnOf(tr("Python could not start, because this could not be loaded:"), name, reload);
}

// Python is still running, so only the cells that needed the package have to run again.
function showRefusal(name) {
  const close = button(tr("Close"), () => warn());
  warnOf(tr("This could not be loaded:"), name, runCellsAgain, close);
}

function warnOf(text, name, tryAgain, ...more) {
  warn(
    line(text),
    element("p", {}, element("code", {}, name)),
    line(tr("Check the connection. If a filter blocks it, show this to your teacher.")),
    button(tr("Try again"), tryAgain),
    ...more,
  );
}

async function runCellsAgain() {
  warn();
  const { shell, commands } = window.jupyterapp;
  const wasRefused = ({ model }) =>
    model.outputs?.toJSON().some(({ ename }) => ename?.includes("NotLoadedError"));
  for (const { id, content: notebook } of tabsIn(shell)) {
    for (const cell of notebook.widgets?.filter(wasRefused) ?? []) {
      shell.activateById(id);
      notebook.deselectAll();
      notebook.activeCellIndex = notebook.widgets.indexOf(cell);
      await commands.execute("notebook:run-cell");
    }
  }
}

// JupyterLite loads itself in many scripts, and only logs one that fails.
export function reportBlockedScripts() {
  const report = ({ target }) => {
    const isOurs = target instanceof HTMLScriptElement && target.src.startsWith(location.origin);
    if (isOurs) showProgress({ state: "failed", name: target.src });
  };
  addEventListener("error", report, { capture: true });
}
