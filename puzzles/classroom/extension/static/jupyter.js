// What the jobs need to know about Jupyter's page, and about a notebook in it.

let config;

export function pageConfig() {
  config ??= JSON.parse(document.getElementById("jupyter-config-data").textContent);
  return config;
}

export const tabsIn = (shell) => [...shell.widgets("main")].filter((tab) => tab?.context);

export const fileName = (path) => path.split("/").pop();

export const sourceOf = (cell) => [cell.source].flat().join("");

export const hasTag = (cellModel, tag) => cellModel.getMetadata("tags")?.includes?.(tag);

// Any notebook may have a record, so that alone does not make it a lesson.
const isLessonsMetadata = (kits) => Object.keys(kits ?? {}).some((key) => key !== "record");

// For a notebook's JSON.
export function isLesson(notebook) {
  if (!Array.isArray(notebook?.cells)) return false;
  const hasSetUpCell = notebook.cells.some((cell) => cell?.metadata?.tags?.includes?.("setup"));
  return hasSetUpCell || isLessonsMetadata(notebook.metadata?.puzzles);
}

// The same, for a document that is open.
export function isOpenLesson(context) {
  const model = context?.model;
  if (!model?.cells) return false;
  const hasSetUpCell = [...model.cells].some((cell) => hasTag(cell, "setup"));
  return hasSetUpCell || isLessonsMetadata(model.getMetadata("puzzles"));
}

// The notebook widget in front, if it shows a lesson.
export function lessonInFront({ currentWidget: panel }) {
  return panel?.content?.activeCell && isOpenLesson(panel.context) ? panel.content : undefined;
}

// Put `wrapper` in the place of a method. It is given the plain method, and then the arguments.
export function around(object, method, wrapper) {
  const plain = object[method].bind(object);
  object[method] = (...given) => wrapper(plain, ...given);
}

export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

// Wait for something to be found, but for no longer than this.
export async function until(find, milliseconds = Infinity) {
  const end = Date.now() + milliseconds;
  while (!find() && Date.now() < end) await pause(50);
  return find();
}

// Each server, folder and learner has keys of its own in the browser's localStorage.
export function storageKey(...names) {
  const { contentsStorageName, baseUrl, serverRoot } = pageConfig();
  return ["puzzles", contentsStorageName ?? `${baseUrl}|${serverRoot}`, ...names].join("|");
}
