// The kit's extension for JupyterLab, Notebook 7 and JupyterLite. Each job has a file.
//
// Any notebook that produces events keeps a record. Everything else applies only in a lesson.

import { useClicker } from "./clicker.js";
import { Exchange } from "./exchange.js";
import { nameOwnFolder } from "./folder.js";
import { hold } from "./holding.js";
import { isOpenLesson, pageConfig } from "./jupyter.js";
import { followLessonsLanguage } from "./language.js";
import { element } from "./notices.js";
import { makeRoom } from "./room.js";
import { SetUpCells } from "./setup.js";
import { guardKeys } from "./typing.js";
import { guardUploads } from "./uploads.js";
import { walkLessons } from "./walking.js";

const known = new WeakMap(); // the set-up cells of each open notebook, which may have two views

function lookAfter(app, panel, context) {
  if (!known.has(context)) {
    const setUpCells = new SetUpCells(context);
    known.set(context, setUpCells);
    context.ready.then(() => {
      const holdIfLesson = () => isOpenLesson(context) && hold(app, context);
      holdIfLesson();
      context.fileChanged.connect(holdIfLesson); // a teacher may make it one
      new Exchange(context, setUpCells);
    });
  }
  known.get(context).addView(panel);
}

function activate(app) {
  const styles = new URL("style.css", import.meta.url);
  document.head.append(element("link", { rel: "stylesheet", href: styles }));
  nameOwnFolder(app);
  followLessonsLanguage(app);
  guardUploads(app);
  guardKeys(app);
  walkLessons(app);
  makeRoom(app);
  if (pageConfig().puzzlesPresent) useClicker(app);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew: (panel, context) => lookAfter(app, panel, context),
  });
}

export const plugin = { id: "puzzle-lessons:plugin", autoStart: true, activate };
