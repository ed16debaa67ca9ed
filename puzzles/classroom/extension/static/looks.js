// Gives a lesson the classes that style.css looks for, so that other notebooks stay plain.

import { hasTag, isOpenLesson } from "./jupyter.js";
import { tr } from "./language.js";

export async function dressLesson(panel, context) {
  await context.ready;
  if (!isOpenLesson(context)) return;
  panel.addClass("pz-lesson");
  markQuestions(panel.content);
  panel.content.activeCellChanged.connect(markQuestions);
}

// In the worked edition, the answer follows in a cell that is meant to be read.
function markQuestions({ widgets: cells }) {
  cells.forEach((cell, index) => {
    const isAnswered = cells[index + 1] && hasTag(cells[index + 1].model, "solution");
    cell.toggleClass("pz-question", Boolean(hasTag(cell.model, "predict") && !isAnswered));
    cell.node.dataset.pzAsk = tr("This cell asks a question. Run it, and answer before you read on.");
  });
}
