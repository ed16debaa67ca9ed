// Starts Python, finds out who is working, and loads JupyterLite.

import { around, tabsIn, until } from "../extensions/puzzle-lessons/static/jupyter.js";
import { speak } from "../extensions/puzzle-lessons/static/language.js";
import { relayAnswers } from "./answers.js";
import { addLearnerButton, findLearner } from "./learners.js";
import { reportBlockedScripts, showProgress } from "./loading.js";
import { checkNameBox, watchNameBoxes } from "./names.js";
import { keepSaving } from "./saving.js";
import { putInAddress, site } from "./site.js";
import { addTransfers } from "./transfers.js";
import { adoptServiceWorker, startPythonEarly } from "./workers.js";

// JupyterLite gathers its settings into one tag, and reads them from there a moment later.
function changeSettings(change) {
  const tag = document.getElementById("jupyter-config-data");
  const observer = new MutationObserver(() => {
    observer.disconnect();
    const settings = JSON.parse(tag.textContent);
    change(settings);
    tag.textContent = JSON.stringify(settings);
  });
  observer.observe(tag, { childList: true });
}

// What does not fit is hidden from the end, and a tablet has no other way to run a cell than ▶.
function arrangeToolbar(settings) {
  const ours = (name) => ({ name, command: `puzzles:${name}` });
  const first = [{ name: "run" }, { name: "interrupt" }, ours("download"), ours("resume")];
  const inMenus = ["cut", "copy", "paste", "kernelName"];
  settings.settingsOverrides["@jupyterlab/notebook-extension:panel"] = {
    toolbar: [
      ...first.map((item, index) => ({ ...item, rank: 11 + index })),
      ...inMenus.map((name) => ({ name, disabled: true })),
    ],
  };
}

// JupyterLite sets this variable just before it starts, so nothing has been opened yet.
function onceAppExists(use) {
  const set = (app) => {
    Object.defineProperty(window, "jupyterapp", { value: app });
    use(app);
  };
  Object.defineProperty(window, "jupyterapp", { set, configurable: true });
}

// These menus choose the item that the pointer last moved over, and a tap does not move.
function pointAtMenuItem(event) {
  const { target, pointerType } = event;
  if (pointerType === "mouse" || !target.closest(".lm-Menu")) return;
  target.dispatchEvent(new PointerEvent("pointermove", event));
  // The menu has closed by then, so the tap would go on to click whatever was under it.
  target.addEventListener("touchend", (end) => end.preventDefault(), { once: true });
}

async function showOnlyTheLesson({ shell, commands }) {
  // JupyterLite would open the list of files too. That leaves a small screen no room for the
  // lesson, and its toolbar would stay folded up even after the list had been closed.
  let isFirst = true;
  around(commands, "execute", (execute, id, ...rest) => {
    if (id !== "docmanager:show-in-file-browser" || !isFirst) return execute(id, ...rest);
    isFirst = false;
    shell.collapseLeft();
    const path = new URL(location).searchParams.get("path");
    return execute("filebrowser:go-to-path", { path, dontShowBrowser: true });
  });
  const first = await until(() => tabsIn(shell)[0]);
  await first.context.ready;
  // A lesson that is opened before the page has its layout ends up behind the launcher and the list.
  if (!shell.currentWidget?.context) {
    shell.collapseLeft();
    shell.activateById(first.id);
  }
  putInAddress(first.context.path);
  shell.currentPathChanged.connect((_, { newValue }) => newValue && putInAddress(newValue));
}

async function start() {
  speak(site.language);
  addEventListener("pointerdown", pointAtMenuItem, { capture: true });
  reportBlockedScripts();
  showProgress({ state: "starting" });
  startPythonEarly();
  relayAnswers();
  putInAddress(new URL(location).searchParams.get("path") ?? site.lesson);
  const learner = await findLearner();
  changeSettings((settings) => {
    // The first learner has JupyterLite's own store. Each later one has another beside it.
    const store = `JupyterLite Storage - ${settings.baseUrl}`;
    settings.contentsStorageName = learner ? `${store} - ${learner}` : store;
    adoptServiceWorker(settings);
    arrangeToolbar(settings);
    const documents = settings.settingsOverrides["@jupyterlab/docmanager-extension:plugin"];
    documents.defaultViewers = { markdown: "Markdown Preview" }; // for the reference
  });
  onceAppExists((app) => {
    keepSaving(app);
    addTransfers(app);
    addLearnerButton(() => checkNameBox(app.shell.currentWidget?.context));
    watchNameBoxes(app);
    showOnlyTheLesson(app);
  });
  await import("../config-utils.js"); // which loads JupyterLite
}

start().catch((error) => showProgress({ state: "failed", name: error.message }));
