// Storing each change to any file within seconds.
//
// JupyterLab's own autosave is off: it lets saves overlap, and rests for ten times as long as the
// last one took.

import { withStillForms } from "../extensions/puzzle-lessons/static/downloading.js";
import { hold, keeperOf } from "../extensions/puzzle-lessons/static/holding.js";
import { around, tabsIn } from "../extensions/puzzle-lessons/static/jupyter.js";

const EVERY = 1000; // ms

export function keepSaving(app) {
  around(app.serviceManager.contents, "save", (save, path, model, ...rest) =>
    save(path, { ...model, content: withStillForms(model?.content) }, ...rest),
  );

  function saveChanges() {
    for (const { context, content } of tabsIn(app.shell)) {
      const isEditable = context.model.cells || content.editor;
      if (isEditable) hold(app, context);
      const keeper = keeperOf(context);
      if (keeper && !keeper.isBusy) keeper.saveChanges().catch(console.warn);
    }
  }

  setInterval(saveChanges, EVERY);
  app.shell.currentChanged.connect(saveChanges);
  // The timers of a hidden tab hardly run.
  for (const event of ["blur", "visibilitychange"]) addEventListener(event, saveChanges);
  navigator.storage?.persist?.().catch(console.warn); // the browser may refuse
}
