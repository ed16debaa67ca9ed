// Opens the first lesson, keeps the open one in the address, and shows what is loading.

const { dataset: words } = document.currentScript;

const note = Object.assign(document.createElement("div"), { id: "pz-loading", role: "status" });
const [text, bar] = ["div", "progress"].map((tag) => document.createElement(tag));
note.append(text, bar);

function show({ state, name }) {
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

  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => {
      if (data?.puzzles) show(data.puzzles);
      if (data?.puzzles?.state === "starting") this.#nameTheNotebook();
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

function putInAddress(path) {
  const address = new URL(location);
  address.searchParams.set("path", path);
  history.replaceState(null, "", address);
}

async function start() {
  document.body.append(note);
  show({ state: "starting" });
  putInAddress(new URL(location).searchParams.get("path") ?? words.lesson);
  const { shell, commands } = await until(() => window.jupyterapp);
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
