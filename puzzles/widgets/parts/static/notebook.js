// All that a board knows about JupyterLab's cells and keys. It is joined to the top of keys.js.
//
// A board never takes the focus by itself, so Run All leaves the page alone. It takes it when a key
// is pressed that can only be meant for it.

const isCommand = (event) => event.ctrlKey || event.metaKey || event.altKey;
const hasBox = (board) => board.querySelector(".pz-entry, .pz-code")?.offsetParent;

function isInView(board) {
  const frame = (board.closest(".jp-WindowedPanel-outer") ?? document.body).getBoundingClientRect();
  const { top, bottom, height } = board.getBoundingClientRect();
  return height > 0 && top < frame.bottom && bottom > frame.top;
}

// Shift+Enter scrolls on to the next cell before the output is there, and can leave it overhead.
function showOutputOf(board) {
  const cell = board?.closest(".jp-Cell");
  const frame = cell?.closest(".jp-WindowedPanel-outer");
  if (!frame || !cell.nextElementSibling?.matches(".jp-mod-active")) return;
  if (cell.closest(".pz-clicking")) return; // a teacher's clicker moved on, not Shift+Enter
  const topOf = (part) => part.getBoundingClientRect().top - frame.getBoundingClientRect().top;
  const [output, next] = [cell.querySelector(".jp-OutputArea"), cell.nextElementSibling];
  if (topOf(output) >= 0 || topOf(next) < 0) return; // it is in view, or the reader has moved on
  frame.scrollTop += topOf(cell.offsetHeight < frame.clientHeight ? cell : output);
}

// The board that a key pressed on this cell is for: the one in the cell itself, then one beside it.
// A digit may also be for any board on screen, as JupyterLab would make a heading of the cell.
function boardMeant(cell, onlyBeside) {
  const near = [cell, cell.previousElementSibling, cell.nextElementSibling];
  const boardsIn = (part) => [...(part?.querySelectorAll(".pz-board") ?? [])];
  const onScreen = boardsIn(cell.parentElement).filter(isInView);
  const beside = near.flatMap(boardsIn);
  if (onlyBeside) return beside[0];
  const boards = [...beside.filter(isInView), ...onScreen, ...beside];
  return boards.find(hasBox) ?? boards[0];
}

// Enter would open the cell, and a guess would be typed into it. Near a game, the lesson's text is
// always kept shut (a double click still opens it), and code until the board has first been used.
function takesEnter(cell, { board, fresh }) {
  if (!isInView(board)) return false;
  if (cell.matches(".jp-MarkdownCell")) return hasBox(board) || !board.matches(".pz-under-card");
  const isBeside = [cell, cell.previousElementSibling].includes(board.closest(".jp-Cell"));
  return fresh && isBeside && hasBox(board) && cell.matches(".jp-CodeCell");
}

// Press a key on the editor's behalf, since a text widget keeps every key to itself.
function pressOn(target, { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey }) {
  const options = { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey };
  const event = new KeyboardEvent("keydown", { ...options, bubbles: true, cancelable: true });
  target.dispatchEvent(event);
  return event.defaultPrevented;
}

// Deals with the keys that belong to the notebook, and says whether this is one.
function handToNotebook(event, board) {
  const cell = board.closest(".jp-Cell");
  const movesOn = event.key === "Enter" && event.shiftKey;
  if (movesOn || event.key === "Escape") {
    if (!cell) return passOn(event, board); // another editor, such as VS Code
    event.preventDefault();
    // JupyterLab's own Shift+Enter would run the cell again, and wipe the game.
    const next = movesOn && cell.nextElementSibling;
    cell.focus({ preventScroll: true });
    if (next) next.focus();
    return true;
  }
  if (!isCommand(event) && !/^F\d+$/.test(event.key)) return false;
  return passOn(event, board);
}

function passOn(event, board) {
  if (pressOn(board.parentElement, event)) event.preventDefault();
  return true;
}
