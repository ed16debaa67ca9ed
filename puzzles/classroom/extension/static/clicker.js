// Walking a class through a lesson with a clicker's Page Down and Page Up, under `lab --present`.
//
// A shortcut in the settings would not do: it could neither page through a tall cell before
// moving on, nor keep a board on the screen as the board grows.

import { hasTag } from "./jupyter.js";

const DRAWN = ".pz-board, .mathjax_ignore, img"; // each is shown whole, if it fits
const MARGIN = 24; // px
let begun = new WeakSet(); // cells that were run, and may not have finished
const followed = new WeakSet();

function screenOf(notebook) {
  return notebook.node.querySelector(".jp-WindowedPanel-outer");
}

function show(notebook) {
  const cell = notebook.activeCell.node;
  const room = screenOf(notebook).clientHeight - MARGIN;
  notebook.node.style.setProperty("--room", `${room}px`);
  // A board, or a button that is in use, is shown at once. Anything else is read from its top.
  const isBoard = cell.querySelector(".pz-board:not(.pz-under-card), .pz-board:focus-within, .pz-told");
  const isTall = cell.offsetHeight > room && !isBoard;
  if (notebook.mode === "edit" && isTall) return; // stay with the teacher's cursor
  cell.scrollIntoView({ block: isTall ? "start" : "end" });
}

function outputsOf(cell) {
  return [...cell.querySelectorAll(".jp-OutputArea-child")];
}

function isWaiting(cell) {
  return cell.model.type === "code" && cell.model.executionCount === null && !begun.has(cell);
}

// Opens a cell's next fold or its prediction's explanation, and says whether that was the step.
function reveal(cell) {
  const fold = cell.node.querySelector(".jp-MarkdownOutput details:not([open])");
  const button = cell.node.querySelector(".pz-reveal");
  if (fold) fold.open = true;
  button?.click();
  // A quick second press must not pass a prediction that is still on its way.
  const isAsked = cell.node.querySelector(".pz-board, [data-mime-type*=stderr]");
  const isComing = hasTag(cell.model, "predict") && begun.has(cell) && !isAsked;
  return fold || button || isComing;
}

async function forward({ commands }, notebook) {
  const screen = screenOf(notebook);
  const unseen = screen.scrollHeight - screen.clientHeight - screen.scrollTop;
  if (unseen > MARGIN) {
    const below = (each) => each.getBoundingClientRect().bottom - screen.getBoundingClientRect().bottom;
    const next = outputsOf(notebook.activeCell.node).find((each) => below(each) > MARGIN);
    const isWhole = next?.querySelector(DRAWN) && below(next) < 1.2 * screen.clientHeight;
    return screen.scrollBy(0, isWhole ? below(next) : 0.85 * screen.clientHeight);
  }
  if (reveal(notebook.activeCell)) return;
  if (!isWaiting(notebook.activeCell)) move(notebook, 1);
  if (isWaiting(notebook.activeCell)) { // running a cell again would wipe its game
    begun.add(notebook.activeCell);
    await commands.execute("notebook:run-cell");
  }
}

function move(notebook, step) {
  notebook.mode = "command";
  notebook.activeCellIndex += step;
  notebook.deselectAll();
  notebook.activeCell.node.focus({ preventScroll: true });
}

// Boards do not outlive the page or the kernel. Once emptied, each cell waits to be run again.
function startAgain(notebook, index) {
  begun = new WeakSet();
  for (const { model } of notebook.widgets) model.clearExecution?.();
  move(notebook, index - notebook.activeCellIndex);
}

async function keepPlace({ content: notebook, context, sessionContext, revealed }) {
  await Promise.all([context.ready, revealed]);
  const key = `puzzles:clicker:${context.path}`;
  startAgain(notebook, Number(sessionStorage.getItem(key)));
  notebook.activeCellChanged.connect(() => sessionStorage.setItem(key, notebook.activeCellIndex));
  sessionContext.statusChanged.connect((_, status) => {
    if (!status.endsWith("restarting")) return;
    const shown = notebook.widgets.slice(0, notebook.activeCellIndex + 1);
    startAgain(notebook, shown.findLastIndex((cell) => hasTag(cell.model, "setup")));
  });
}

function follow(panel) {
  const notebook = panel.content;
  const watcher = new ResizeObserver(() => requestAnimationFrame(() => show(notebook)));
  const watch = () => {
    watcher.disconnect();
    if (!notebook.activeCell) return;
    watcher.observe(notebook.node);
    watcher.observe(notebook.activeCell.node);
  };
  notebook.activeCellChanged.connect(watch);
  watch();
  panel.toolbar.hide();
}

export function useClicker(app) {
  const { shell } = app;
  shell.currentChanged.connect((_, { newValue: panel }) => {
    if (!panel?.content?.hasClass?.("jp-Notebook") || followed.has(panel)) return;
    followed.add(panel);
    follow(panel);
    keepPlace(panel);
  });
  app.restored.then(() => {
    for (const side of ["left", "right"]) {
      if (shell.isSideTabBarVisible(side)) shell.toggleSideTabBarVisibility(side);
    }
    if (shell.isTopInSimpleModeVisible()) shell.toggleTopInSimpleModeVisibility();
  });
  const keydown = (event) => {
    const notebook = shell.currentWidget?.content;
    if (!notebook?.activeCell) return;
    const isClicker = ["PageDown", "PageUp"].includes(event.key);
    notebook.toggleClass("pz-clicking", isClicker); // boards then leave the scrolling to show()
    if (!isClicker) return;
    event.preventDefault();
    event.stopImmediatePropagation(); // before a board or an editor can take the key
    if (event.repeat) return;
    if (event.key === "PageDown") forward(app, notebook);
    else move(notebook, -1);
  };
  window.addEventListener("keydown", keydown, { capture: true });
}
