// Downloading a lesson, and going on from a download.

import { download } from "../extensions/puzzle-lessons/static/downloading.js";
import { freePath, holdsWork } from "../extensions/puzzle-lessons/static/earlier.js";
import { keeperOf } from "../extensions/puzzle-lessons/static/holding.js";
import { fileName, sourceOf, tabsIn, until } from "../extensions/puzzle-lessons/static/jupyter.js";
import { tr } from "../extensions/puzzle-lessons/static/language.js";
import { button, element, line, say, tell } from "../extensions/puzzle-lessons/static/notices.js";
import { putLesson } from "../extensions/puzzle-lessons/static/uploads.js";
import { goToWorkOf, whoseName } from "./learners.js";
import { checkNameBox, nameIn, withoutName } from "./names.js";
import { site } from "./site.js";

const WAS_OPENING = "puzzles-was-opening"; // in sessionStorage, while the page changes learner

// The File menu names a download by its whole path, which a browser turns into ja_01_digits.ipynb.
function dropFolderFromName({ target }) {
  if (target.download) target.download = fileName(target.download);
}

async function notebookIn(file) {
  try {
    const notebook = JSON.parse(await file.text());
    const hasCells = notebook.cells.every((cell) => cell.cell_type);
    return notebook.nbformat === 4 && hasCells ? notebook : undefined;
  } catch {
    return undefined;
  }
}

// The site's lesson that this is a copy of. A file's name is weak evidence: browsers and learners
// change it. The cells' ids tell the lesson, and their text tells its edition.
async function lessonOf(notebook, name) {
  const ids = new Set(notebook.cells.map((cell) => cell.id));
  const sources = new Set(notebook.cells.map(sourceOf));
  const compare = async (path) => {
    const address = `../files/${path.split("/").map(encodeURIComponent).join("/")}`;
    const original = await (await fetch(address)).json();
    const share = (isIn) => original.cells.filter(isIn).length / original.cells.length;
    const alike = share(({ id }) => id && ids.has(id)) + share((cell) => sources.has(sourceOf(cell)));
    const isNamed = name.includes(fileName(path).replace(/\.ipynb$/, ""));
    return { path, isNamed, score: alike + (isNamed ? 0.25 : 0) };
  };
  const lessons = await Promise.all(JSON.parse(site.lessons).map(compare));
  return lessons.filter(({ score }) => score > 0.6).sort((a, b) => b.score - a.score)[0];
}

// On a shared device, the file may be a classmate's.
async function belongsHere(notebook) {
  const name = nameIn(notebook);
  const problem = (values) => tr("This page holds the work of {owner}, but the file that you chose has the name {name}.", values);
  const answer = name ? await whoseName(name, problem) : "mine";
  if (answer === "other") {
    sessionStorage[WAS_OPENING] = name;
    await goToWorkOf(name);
  }
  return answer === "mine";
}

// The file may be older than the work that is here.
function askToReplace(path) {
  const text = tr("You already have work in {path} on this device. Replace it with the file that you chose? Your work is then kept in the folder “earlier”.", { path });
  return new Promise((answer) => {
    const yes = button(tr("Replace my work with the file"), () => answer(true));
    say(line(text), yes, button(tr("Cancel"), () => answer(false)));
  }).finally(() => say());
}

async function putBack(app, notebook, path, { isSure } = {}) {
  const { context } = await app.commands.execute("docmanager:open", { path });
  await context.ready;
  await until(() => keeperOf(context));
  const mustAsk = !isSure && (await holdsWork(withoutName(context.model.toJSON())));
  if (mustAsk && !(await askToReplace(path))) return;
  const kept = await putLesson(app.serviceManager.contents, path, notebook);
  const done = tr("Your file is now open as {path}.", { path });
  if (!kept) return tell(done);
  const before = tr("What was there before is kept as {path}.", { path: kept });
  const undo = async () => {
    const { content } = await app.serviceManager.contents.get(kept, { content: true });
    await putBack(app, content, path, { isSure: true });
  };
  tell(done, line(before), button(tr("Bring that back"), undo));
}

// One that is no lesson of this site keeps its name, and replaces nothing.
async function putBeside({ commands, serviceManager: { contents } }, content, name) {
  const stem = site.lesson.replace(/[^/]*$/, "") + name.replace(/\.ipynb.*$/, "").replaceAll("%", "");
  const path = await freePath(contents, `${stem}.ipynb`);
  await putLesson(contents, path, content);
  await commands.execute("docmanager:open", { path });
  tell(tr("Your file is now open as {path}.", { path }));
}

async function resume(app, file) {
  const { name } = file;
  const notebook = await notebookIn(file);
  if (!notebook) {
    return tell(tr("{name} is not a notebook. Choose a file that Download gave you.", { name }));
  }
  if (!(await belongsHere(notebook))) return;
  try {
    const lesson = await lessonOf(notebook, name);
    await (lesson ? putBack(app, notebook, lesson.path) : putBeside(app, notebook, name));
  } catch ({ message: reason }) {
    tell(tr("{name} could not be opened ({reason}). Try again.", { name, reason }));
  }
}

// The file list's own button would leave a lesson in whichever folder the list was showing.
async function redirectUploads(app) {
  const isList = ({ id }) => id === "filebrowser";
  const { model } = await until(() => [...app.shell.widgets("left")].find(isList));
  const upload = model.upload.bind(model);
  model.upload = async (file, ...rest) => {
    const notebook = file.name.endsWith(".ipynb") && (await notebookIn(file));
    const lesson = notebook && (await lessonOf(notebook, file.name).catch(console.warn));
    if (!lesson?.isNamed) return upload(file, ...rest);
    if (await belongsHere(notebook)) await putBack(app, notebook, lesson.path);
    return app.serviceManager.contents.get(lesson.path);
  };
}

export function addTransfers(app) {
  const { commands, shell } = app;
  commands.addCommand("puzzles:download", {
    label: tr("Download"),
    async execute({ path }) {
      const tab = tabsIn(shell).find(({ context }) => context.path === path) ?? shell.currentWidget;
      if (await checkNameBox(tab.context)) download(tab.context);
    },
  });
  // It names no type of file, since a tablet may not know .ipynb, and would offer none.
  const chooser = document.body.appendChild(element("input", { type: "file", hidden: true }));
  chooser.onchange = () => resume(app, chooser.files[0]).finally(() => (chooser.value = ""));
  commands.addCommand("puzzles:resume", {
    label: tr("Open a download"),
    execute: () => chooser.click(),
  });
  if (WAS_OPENING in sessionStorage) {
    delete sessionStorage[WAS_OPENING];
    const text = tr("You are now in your own work. Choose your file again to open it here.");
    say(line(text), button(tr("Open a download"), () => chooser.click()), button(tr("Close"), () => say()));
  }
  addEventListener("click", dropFolderFromName, { capture: true });
  redirectUploads(app);
}
