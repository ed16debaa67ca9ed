// Keeps a lesson's name box in step with the learner who is working.

import { hasTag, sourceOf } from "../extensions/puzzle-lessons/static/jupyter.js";
import { tr } from "../extensions/puzzle-lessons/static/language.js";
import { currentName, goToWorkOf, whoseName } from "./learners.js";

const tidy = (text) => text.trim().replace(/\s+/g, " ").slice(0, 40);
const isNameBox = (cell) => cell.metadata?.tags?.includes("name");

// These two are for a notebook's JSON.
export const nameIn = (notebook) => tidy(sourceOf(notebook.cells.find(isNameBox) ?? {}));

export function withoutName(notebook) {
  const cells = notebook.cells.map((cell) => (isNameBox(cell) ? { ...cell, source: "" } : cell));
  return { ...notebook, cells };
}

// Says whether the same learner goes on. A button can be pressed while the cursor is still in the box.
export async function checkNameBox(context) {
  if (document.getElementById("pz-learners")) return false; // a question is open already
  const cells = [...(context?.model.cells ?? [])];
  const box = cells.find((cell) => hasTag(cell, "name"))?.sharedModel;
  if (!box) return true;
  const name = tidy(box.getSource());
  const problem = (values) => tr("This page holds the work of {owner}, but the name box says {name}.", values);
  const answer = name ? await whoseName(name, problem) : "empty";
  if (answer !== "mine" && currentName()) box.setSource(currentName());
  if (answer === "other") await goToWorkOf(name);
  return answer !== "other";
}

export function watchNameBoxes({ docRegistry, shell }) {
  async function watch(panel, context) {
    await context.ready;
    checkNameBox(context);
    // A name is finished when its box is left, but not when the whole window is.
    panel.node.addEventListener("focusout", ({ target }) => {
      const cell = panel.content.widgets.find(({ node }) => node.contains(target));
      const hasLeft = target !== document.activeElement;
      if (cell && hasTag(cell.model, "name") && hasLeft) setTimeout(checkNameBox, 0, context);
    });
  }

  docRegistry.addWidgetExtension("Notebook", { createNew: (...made) => void watch(...made) });
  // A lesson that was opened before the learner gave their name gets it when they go back to it.
  shell.currentChanged.connect((_, { newValue }) => {
    if (newValue?.context?.isReady) checkNameBox(newValue.context);
  });
}
