// The kit's extension for JupyterLab, Notebook 7 and JupyterLite. Each job has a file.
//
// Any notebook that produces events keeps a record. Everything else applies only in a lesson.

import { announceCards } from "./announcing.js";
import { saveAnswerBoxes } from "./answers.js";
import { useClicker } from "./clicker.js";
import { Exchange } from "./exchange.js";
import { nameOwnFolder } from "./folder.js";
import { hold } from "./holding.js";
import { isOpenLesson, pageConfig } from "./jupyter.js";
import { followLessonsLanguage } from "./language.js";
import { dressLesson } from "./looks.js";
import { element } from "./notices.js";
import { makeRoom } from "./room.js";
import { SetUpCells, runSetUpCellsFirst } from "./setup.js";
import { guardKeys } from "./typing.js";
import { guardUploads } from "./uploads.js";
import { walkLessons } from "./walking.js";

const known = new WeakSet(); // a notebook that is open may have two views

async function lookAfter(app, context) {
  if (known.has(context)) return;
  known.add(context);
  await context.ready;
  const holdIfLesson = () => isOpenLesson(context) && hold(app, context);
  holdIfLesson();
  context.fileChanged.connect(holdIfLesson); // a teacher may make it one
  announceCards(context);
  new Exchange(context, new SetUpCells(context));
}

function activate(app, CodeCell) {
  const styles = new URL("style.css", import.meta.url);
  document.head.append(element("link", { rel: "stylesheet", href: styles }));
  nameOwnFolder(app);
  followLessonsLanguage(app);
  guardUploads(app);
  runSetUpCellsFirst(CodeCell);
  guardKeys(app);
  walkLessons(app);
  makeRoom(app);
  if (pageConfig().puzzlesPresent) useClicker(app);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel, context) {
      dressLesson(panel, context);
      saveAnswerBoxes(panel, context);
      lookAfter(app, context);
    },
  });
}

export function makePlugin(CodeCell) {
  return { id: "puzzle-lessons:plugin", autoStart: true, activate: (app) => activate(app, CodeCell) };
}
