// No single key edits a lesson. Outside an editor, Jupyter takes each letter and digit as a command,
// so a learner who types a word or a guess would add, cut and convert cells.

import { lessonInFront } from "./jupyter.js";

const COMPOSING = 229; // the key code while Japanese is being typed
// Straight after Esc, these still add a cell above or below, delete one, and undo that.
const CELL_COMMANDS = ["a", "b", "d", "z"];
const HAS_ITS_OWN_KEYS = "input, textarea, [contenteditable], .pz-board";

export function guardKeys({ shell }) {
  let isAfterEscape = false;
  let isAfterStrayText = false;

  function keydown(event) {
    const { key, target } = event;
    const endsStrayText = isAfterStrayText;
    isAfterStrayText = false;
    const isCellCommand = isAfterEscape && CELL_COMMANDS.includes(key);
    isAfterEscape = key === "Escape" || isCellCommand;
    if (isCellCommand || event.ctrlKey || event.metaKey) return;
    if (!target.closest?.(".jp-Notebook") || target.closest(HAS_ITS_OWN_KEYS)) return;
    const cell = lessonInFront(shell)?.activeCell;
    if (!cell) return;

    const isText = key?.length === 1 || event.keyCode === COMPOSING;
    const isEnter = key === "Enter" && !event.shiftKey && !event.altKey;
    // Enter still opens a code cell, unless it ends a guess that was typed in the wrong place.
    const isStrayEnter = isEnter && (cell.rendered || (endsStrayText && target === cell.node));
    if (isText && target === cell.node && isBox(cell)) {
      event.stopImmediatePropagation();
      cell.editor.focus(); // the key then lands in the box
    } else if (isText || isStrayEnter) {
      isAfterStrayText = isText;
      event.stopPropagation(); // a board may still take it, and it still presses a link or a fold
    }
  }

  function forgetKeys() {
    isAfterEscape = false;
    isAfterStrayText = false;
  }

  window.addEventListener("keydown", keydown, { capture: true });
  window.addEventListener("pointerdown", forgetKeys, { capture: true });
}

// A box for a name or an answer, or a code cell that has just been added.
function isBox({ model }) {
  return model.type === "raw" || (model.type === "code" && !model.sharedModel.getSource());
}
