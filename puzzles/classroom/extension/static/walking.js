// Shift+Enter, and the ▶ button, walk through a lesson: they open a fold before they pass it,
// and they stop once at a prediction that has no answer.

import { around, hasTag, lessonInFront, until } from "./jupyter.js";

const RUN_AND_MOVE_ON = "notebook:run-cell-and-select-next";
const PATIENCE = 10_000; // ms, for a prediction's buttons to be drawn

const asking = new WeakSet(); // predictions that are still on their way
const stoppedAt = new WeakMap(); // for a prediction's cell, the buttons that were given the focus

export function walkLessons({ commands, shell }) {
  around(commands, "execute", (execute, id, ...rest) => {
    const notebook = id === RUN_AND_MOVE_ON && lessonInFront(shell);
    const step = notebook && notebook.selectedCells.length === 1 && stepFor(notebook.activeCell);
    return step ? step(notebook, notebook.activeCell, execute) : execute(id, ...rest);
  });
}

// What to do in place of running the cell and moving on, if anything.
function stepFor(cell) {
  if (cell.rendered && closedFoldIn(cell)) return openFold;
  if (cell.model.type !== "code") return isTitleAboveSetUpCell(cell) ? runTheNext : undefined;
  return /\bpredict\(/.test(cell.model.sharedModel.getSource()) ? ask : undefined;
}

const closedFoldIn = (cell) => cell.node.querySelector(".jp-MarkdownOutput details:not([open])");

function isTitleAboveSetUpCell(cell) {
  const [title, next] = cell.parent.widgets;
  return cell === title && cell.rendered && next !== undefined && hasTag(next.model, "setup");
}

// A beginner's very first press must do something that they can see.
function runTheNext(notebook, _cell, execute) {
  notebook.activeCellIndex += 1;
  return execute(RUN_AND_MOVE_ON);
}

async function openFold(_notebook, cell) {
  const fold = closedFoldIn(cell);
  fold.open = true;
  fold.scrollIntoView({ block: "nearest" });
}

async function ask(notebook, cell, execute) {
  if (asking.has(cell)) return; // a quick second press must not skip a question that was not seen
  const moveOn = () => notebook.activeCell === cell && execute("notebook:move-cursor-down");
  const isSecondPress = notebook.mode === "command" && isLive(stoppedAt.get(cell));
  stoppedAt.delete(cell);
  if (isSecondPress) return moveOn();

  asking.add(cell);
  try {
    await execute("notebook:run-cell");
    if (cell.isDisposed) return;
    if (hasOutput(cell, (output) => output.metadata.puzzles?.isUnanswered)) {
      await stopAt(notebook, cell);
    } else if (!hasOutput(cell, (output) => output.type === "error")) {
      moveOn();
    }
  } finally {
    asking.delete(cell);
  }
}

const isLive = (board) => board?.isConnected && !board.matches(".jupyter-widgets-disconnected");

function hasOutput({ model: { outputs } }, test) {
  return Array.from({ length: outputs.length }, (_, n) => outputs.get(n)).some(test);
}

async function stopAt(notebook, cell) {
  // The parts of a board are drawn in any order.
  const drawn = ".pz-board:has(.pz-listening):has(input, .pz-choice)";
  const board = await until(() => cell.node.querySelector(drawn), PATIENCE);
  if (!board || notebook.activeCell !== cell) return;
  stoppedAt.set(cell, board);
  // Not a choice's button, which a stray Enter would press. On a touch screen, not the box either,
  // as a keyboard would cover the question.
  const box = matchMedia("(pointer: coarse)").matches ? null : board.querySelector("input");
  board.tabIndex = -1;
  (box ?? board).focus({ preventScroll: true });
  cell.node.scrollIntoView({ block: "nearest" });
}
