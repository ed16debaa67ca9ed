// The kit's part of the site's page: what opens, what is loading, what is saved, and taps on menus.

const { dataset: words } = document.currentScript;

const note = Object.assign(document.createElement("div"), { id: "pz-loading", role: "status" });
const [text, bar] = ["div", "progress"].map((tag) => document.createElement(tag));
note.append(text, bar);

let steps = 0; // one for each file; how many there will be is not known

function show({ state, name }) {
  // A bar that moved all the time would take a slow device's processor away from Python.
  steps = state === "loaded" ? 0 : steps + 1;
  bar.value = steps / (steps + 6);
  note.hidden = !words[state];
  bar.hidden = state === "failed";
  text.textContent = words[state]?.replace("{name}", name);
}

async function until(find) {
  while (!find()) await new Promise((wake) => setTimeout(wake, 50));
  return find();
}

// JupyterLite runs each Python in a worker, where kernel.js is.
window.Worker = class extends Worker {
  #firstMessage; // it holds the kernel's id
  #naming;

  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => {
      if (data?.puzzles) show(data.puzzles);
      if (data?.puzzles) this.#naming ??= this.#nameTheNotebook();
    });
  }

  postMessage(message, ...options) {
    if (!this.#firstMessage?.includes("kernelId")) this.#firstMessage = JSON.stringify(message);
    super.postMessage(message, ...options);
  }

  async #nameTheNotebook() {
    const { sessions } = window.jupyterapp.serviceManager;
    const isMine = ({ kernel }) => this.#firstMessage.includes(kernel?.id);
    const { path } = await until(() => [...sessions.running()].find(isMine));
    super.postMessage({ puzzles: { notebook: path } });
  }

  terminate() {
    show({ state: "loaded" });
    super.terminate();
  }
};

// As classroom/server.py does: a widget dies with its kernel, and would hide its still form.
function keepStillForms(contents) {
  const save = contents.save.bind(contents);
  contents.save = (path, model, ...rest) => {
    const copy = structuredClone(model);
    for (const output of copy?.content?.cells?.flatMap((cell) => cell.outputs ?? []) ?? []) {
      if (output.metadata?.puzzles) delete output.data["application/vnd.jupyter.widget-view+json"];
    }
    return save(path, copy, ...rest);
  };
}

// JupyterLab calls a notebook saved even if it changed during the save, and autosave would skip it.
function noticeEditsDuringSaves(contents, shell) {
  const save = contents.save.bind(contents);
  contents.save = async (path, ...rest) => {
    const { model } = [...shell.widgets("main")].find((tab) => tab.context?.path === path)?.context ?? {};
    const before = JSON.stringify(rest[0]?.content);
    const saved = await save(path, ...rest);
    setTimeout(() => {
      if (rest[0]?.format !== "json" || !model || model.isDisposed) return;
      if (JSON.stringify(model.toJSON()) !== before) model.dirty = true;
    });
    return saved;
  };
}

// Every browser gets the same lessons, so each copy needs a stamp of its own: see ownership.py.
async function stampCopy(context) {
  await context?.ready;
  const kit = context?.model.getMetadata?.("puzzles");
  const here = `-browser-${(localStorage.puzzlesBrowser ??= token())}`;
  if (!kit?.copy || kit.copy.endsWith(here)) return;
  context.model.setMetadata("puzzles", { ...kit, copy: token() + here });
}

const token = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);

function stampCopies(shell) {
  const again = (context) => setTimeout(() => stampCopy(context)); // after an upload
  const watch = () => {
    stampCopy(shell.currentWidget?.context);
    shell.currentWidget?.context?.fileChanged.connect(again); // a repeat is ignored
  };
  shell.currentChanged.connect(watch);
  watch();
}

// These menus choose the item that the pointer last moved over, and a tap does not move.
function pointAtMenuItem(event) {
  const { target, pointerType } = event;
  if (pointerType === "mouse" || !target.closest(".lm-Menu")) return;
  target.dispatchEvent(new PointerEvent("pointermove", event));
  // The menu has closed by then, so the tap would go on to click whatever was under it.
  target.addEventListener("touchend", (end) => end.preventDefault(), { once: true });
}

function putInAddress(path) {
  const address = new URL(location);
  address.searchParams.set("path", path);
  history.replaceState(null, "", address);
}

async function start() {
  addEventListener("pointerdown", pointAtMenuItem, { capture: true });
  document.body.append(note);
  show({ state: "starting" });
  putInAddress(new URL(location).searchParams.get("path") ?? words.lesson);
  const { shell, commands, serviceManager } = await until(() => window.jupyterapp);
  keepStillForms(serviceManager.contents);
  noticeEditsDuringSaves(serviceManager.contents, shell);
  stampCopies(shell);
  // JupyterLite opens the list of files too, which leaves a tablet no room for the lesson.
  commands.commandExecuted.connect(function closeList(_, { id, result }) {
    if (id !== "docmanager:show-in-file-browser") return;
    commands.commandExecuted.disconnect(closeList);
    result.then(() => shell.collapseLeft());
  });
  const first = await until(() => shell.currentWidget?.context);
  await first.ready;
  if (!first.path.endsWith(".ipynb")) show({ state: "loaded" });
  putInAddress(first.path);
  shell.currentPathChanged.connect((_, { newValue }) => newValue && putInAddress(newValue));
}

start();
