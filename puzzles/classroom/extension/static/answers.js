// A try or a prediction is saved at once, so a learner expects the same of a written answer.

import { keeperOf } from "./holding.js";

export function saveAnswerBoxes(panel, context) {
  panel.node.addEventListener("focusout", ({ target }) => {
    if (target.closest(".jp-RawCell .cm-editor")) keeperOf(context)?.saveChanges().catch(console.warn);
  });
}
