// Carries a board's keys, clicks and typed text to Python, and keeps time for it. It knows no rule.
//
// Text is read and cleared here, in the browser, and the focus moves at once. Python's answer can
// arrive late, which would garble fast typing.

const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const FIELDS = "input[type=text], textarea";

const isLetterFor = (board, key) => /^[a-z]$/i.test(key) && board.matches(".pz-letters");
const belongsTo = (board, element) => element.closest?.(".pz-board") === board; // one may hold another
const numberOf = (element, kind) => Number(element.className.match(`pz-${kind}-(\\d+)`)[1]);

function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function sendTexts({ board, model }) {
  const fields = [...board.querySelectorAll(FIELDS)].filter((field) => belongsTo(board, field));
  const texts = fields.map((field) => [numberOf(field.parentElement, "field"), field.value]);
  if (texts.length) model.send({ texts });
}

function submit(button, view) {
  const { board, model } = view;
  sendTexts(view);
  model.send({ form: numberOf(button, "form") });
  const entry = board.querySelector(".pz-entry input");
  const masked = button.closest(".pz-form")?.querySelector(".pz-masked input");
  for (const field of [entry, masked]) if (field) write(field, "");
  view.unsent = null;
  // What is typed next is play. It must not land in the box for a secret or a seed.
  if (entry) focusOn(entry, board);
  else if (document.activeElement.matches(FIELDS)) focusOn(board.querySelector(".pz-main"), board);
}

function focusOn(target, board) {
  // On a touch screen, focusing a box would cover the board with a keyboard.
  const typing = document.activeElement.matches(FIELDS);
  const covers = target?.matches(FIELDS) && !typing && matchMedia("(pointer: coarse)").matches;
  (target && !covers ? target : board).focus({ preventScroll: true });
}

function typeInto(board) {
  const field = board.querySelector(".pz-entry input, .pz-code input");
  field?.focus(); // the key that is being pressed then lands in the box
  if (field?.matches(".pz-code *")) field.select();
}

function keydown(event, view) {
  const { board, model } = view;
  const { key, target } = event;
  if (key === "Tab") return;
  event.stopPropagation(); // or JupyterLab takes it as a command: "d d" deletes the cell
  // While Japanese is being typed, Enter confirms the characters. Safari says so with 229.
  if (event.isComposing || event.keyCode === 229) return;
  // Shift+Enter is a habit in a notebook. It moves on only once what was typed has been sent.
  const isUnsent = view.unsent?.value && target.closest(".pz-form")?.contains(view.unsent);
  const sends = key === "Enter" && event.shiftKey && isUnsent;
  if (!sends && handToNotebook(event, board)) return;

  const form = (sends || target.matches("input[type=text], .pz-key")) && target.closest(".pz-form");
  const pad = target === board && board.querySelector(".pz-pad");
  if (key === "Enter" && (form || pad)) {
    event.preventDefault();
    if (!event.repeat) submit((form || pad).querySelector(".pz-submit"), view);
  } else if (target.matches(`${FIELDS}, .pz-drawer select`)) {
    return;
  } else if (/^(\d|Backspace)$/.test(key) || isLetterFor(board, key)) {
    typeInto(board);
  } else if (key in ARROWS && !target.matches("select")) {
    event.preventDefault();
    if (target.matches(".pz-loose *")) return focusBeside(target, key);
    if (target.matches(".pz-placed > :not(.pz-chosen)")) target.click(); // move the line in focus
    sendTexts(view);
    model.send({ arrow: ARROWS[key] });
  }
}

function focusBeside(button, key) {
  const shown = [...button.parentElement.querySelectorAll("button:not(.pz-hidden)")];
  shown[shown.indexOf(button) + ({ ArrowUp: -1, ArrowDown: 1 }[key] ?? 0)]?.focus();
}

// A double click counts once, except on a button that is meant to be pressed again and again.
const isSecondClick = (event) => event.detail === 2 && event.target.closest("button:not(.pz-repeats)");

// The code is selected too, so that Ctrl+C works where the browser refuses.
async function copyCode(button) {
  const code = button.parentElement.querySelector("pre");
  getSelection().selectAllChildren(code);
  // A page that comes from a classroom's own server, without https, has no navigator.clipboard.
  const written = navigator.clipboard?.writeText(code.textContent).then(() => true, () => false);
  button.classList.toggle("pz-copied", (await written) || document.execCommand("copy"));
}

// The keypad types into the box for a secret or a seed, while that has the focus.
const boxInDrawer = (board) => board.querySelector(".pz-drawer input[type=text]:focus");

function mousedown(event, { board }) {
  const keepsFocus = isSecondClick(event) || (event.target.closest(".pz-key") && boxInDrawer(board));
  if (keepsFocus) event.preventDefault();
}

function point({ clientX, clientY }, area, { model }) {
  const { left, top, width, height } = area.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width, (clientY - top) / height];
  model.send({ area: numberOf(area, "area"), x, y });
}

function click(event, view) {
  prepare(event, view); // a screen reader's click may come with no pointer and no focus
  const area = event.target.closest(".pz-area");
  if (area) return point(event, area, view);
  const button = event.target.closest("button");
  if (!button) return;
  if (button.matches(".pz-offer")) view.board.focus({ preventScroll: true }); // it is about to go
  if (isSecondClick(event)) {
    event.stopPropagation();
  } else if (button.matches(".pz-submit")) {
    event.stopPropagation();
    submit(button, view);
  } else if (button.matches(".pz-copy")) {
    copyCode(button);
  } else if (button.matches(".pz-key")) {
    event.stopPropagation();
    const field = boxInDrawer(view.board) ?? button.closest(".pz-form").querySelector(FIELDS);
    const erases = button.matches(".pz-erase");
    write(field, erases ? field.value.slice(0, -1) : field.value + button.textContent.trim());
  } else {
    sendTexts(view);
  }
}

function prepare(event, view) {
  view.board.tabIndex = -1; // a click anywhere on the board gives it the keys
  view.fresh = false;
}

// A key that was pressed on a cell, with no box to type in. Shift+Enter leaves the focus like that.
function strayKey(event, view) {
  const isArrow = event.key in ARROWS;
  const isEnter = event.key === "Enter" && !event.shiftKey;
  const isLetter = isLetterFor(view.board, event.key); // as commands, a word's letters cut cells
  const wanted = isArrow
    ? view.fresh && view.model.get("arrows").includes(ARROWS[event.key])
    : isLetter || /^\d$/.test(event.key) || (isEnter && takesEnter(event.target, view));
  if (wanted && !isCommand(event) && boardMeant(event.target, isArrow || isLetter) === view.board) {
    prepare(event, view);
    view.board.focus({ preventScroll: true });
    view.board.scrollIntoView({ block: "nearest" });
    event.stopImmediatePropagation();
    if (!isEnter) return keydown(event, view);
    event.preventDefault();
    typeInto(view.board);
  } else if (isArrow) {
    view.fresh = false; // the arrows are being used to walk through the cells
  }
}

// A screen reader speaks whatever is put in here. All the boards share it.
function announcer() {
  const made = Object.assign(document.createElement("div"), { id: "pz-board-news", role: "status" });
  made.style.cssText = "position: fixed; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)";
  return document.getElementById(made.id) ?? document.body.appendChild(made);
}

function receive(message, { board, model, signal, fresh }) {
  const fieldAt = (number) => board.querySelector(`.pz-field-${number}`).querySelector(FIELDS);
  if ("alarm" in message) {
    setTimeout(() => signal.aborted || model.send({ alarm: message.alarm }), message.milliseconds);
  } else if ("announce" in message) {
    if (!fresh) announcer().replaceChildren(message.announce);
  } else if ("arrive" in message) {
    setTimeout(() => board?.scrollIntoView({ block: "nearest" }), 100); // once it has its height
  } else if ("empty" in message) {
    if (board) write(fieldAt(message.empty), "");
  } else if (board?.contains(document.activeElement)) {
    if ("focus" in message) {
      focusOn(fieldAt(message.focus), board);
    } else if (isInView(board)) {
      // The status line's new text is on its way, in a message of its own.
      const reveal = (part) => board.querySelector(part)?.scrollIntoView({ block: "nearest" });
      const parts = [".pz-result", ".pz-copy", ".pz-status", ".pz-drill ~ .pz-row .pz-main"];
      setTimeout(() => parts.forEach(reveal), 100);
    }
  }
}

function render({ model, el }) {
  const listening = new AbortController();
  const { signal } = listening;
  // `el` joins the page after this runs, so listen on the window and find the board each time.
  const view = { model, signal, fresh: true, get board() { return el.closest(".pz-board"); } };
  const change = (event) => event.target.matches("select") && sendTexts(view);
  const input = (event) => (view.unsent = event.target.closest(FIELDS));
  const handlers = { keydown, click, change, input, mousedown, pointerdown: prepare, focusin: prepare };
  for (const [type, handle] of Object.entries(handlers)) {
    const listener = (event) => {
      if (!view.board || (type === "keydown" && !event.isTrusted)) return;
      if (belongsTo(view.board, event.target)) handle(event, view);
      else if (type === "keydown" && event.target.matches(".jp-Cell")) strayKey(event, view);
    };
    window.addEventListener(type, listener, { capture: true, signal });
  }
  model.on("msg:custom", (message) => signal.aborted || receive(message, view));
  announcer(); // it must be on the page before it has anything to say
  model.send({ shown: true });
  setTimeout(() => signal.aborted || showOutputOf(view.board), 300); // once it has its height
  el.classList.add("pz-listening");
  return () => listening.abort();
}

export default { render };
