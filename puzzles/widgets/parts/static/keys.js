// Carries a board's keys and typed text to Python, and keeps time for it. It knows no rule.
//
// Text is read and cleared here, in the browser. A text widget's own updates can arrive late,
// which would garble fast typing.

const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const FIELDS = "input[type=text], textarea";

function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function submit(form, model) {
  const fields = [...form.querySelectorAll(FIELDS)];
  const number = Number(form.className.match(/pz-form-(\d+)/)[1]);
  model.send({ form: number, texts: fields.map((field) => field.value) });
  if (form.matches(".pz-clears")) fields.forEach((field) => write(field, ""));
}

function isForNotebook(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  return /^(Tab|Escape|F\d+)$/.test(event.key) || (event.key === "Enter" && event.shiftKey);
}

function keydown(event, board, model) {
  if (isForNotebook(event)) return;
  event.stopPropagation(); // or JupyterLab takes it as a command: "d d" deletes the cell
  // While Japanese is being typed, Enter confirms the characters. Safari says so with 229.
  if (event.isComposing || event.keyCode === 229) return;

  const { key, target } = event;
  if (key === "Enter" && target.matches("input[type=text], .pz-key")) {
    event.preventDefault();
    if (!event.repeat) submit(target.closest(".pz-form"), model);
  } else if (target.matches(`${FIELDS}, select`)) {
    return;
  } else if (key in ARROWS) {
    event.preventDefault();
    model.send({ arrow: ARROWS[key] });
  } else if (/^(\d|Backspace)$/.test(key)) {
    board.querySelector(".pz-entry input")?.focus(); // the key then lands in the box
  }
}

function click(event, board, model) {
  const button = event.target.closest(".pz-submit, .pz-key");
  if (!button) return;
  event.stopPropagation();
  const form = button.closest(".pz-form");
  const field = form.querySelector(FIELDS);
  if (button.matches(".pz-submit")) submit(form, model);
  else if (button.matches(".pz-erase")) write(field, field.value.slice(0, -1));
  else write(field, field.value + button.textContent.trim());
}

function prepare(event, board) {
  board.tabIndex = -1; // a click anywhere on the board gives it the arrow keys
  board.querySelector(".pz-status")?.setAttribute("role", "status"); // for screen readers
}

function render({ model, el }) {
  // `el` joins the page after this runs, so listen on the window and find the board each time.
  const listening = new AbortController();
  const handlers = { keydown, click, pointerdown: prepare, focusin: prepare };
  for (const [type, handle] of Object.entries(handlers)) {
    const listener = (event) => {
      const board = el.closest(".pz-board");
      if (board?.contains(event.target)) handle(event, board, model);
    };
    window.addEventListener(type, listener, { capture: true, signal: listening.signal });
  }
  model.on("msg:custom", ({ alarm, milliseconds }) => {
    setTimeout(() => listening.signal.aborted || model.send({ alarm }), milliseconds);
  });
  el.classList.add("pz-listening");
  return () => listening.abort();
}

export default { render };
