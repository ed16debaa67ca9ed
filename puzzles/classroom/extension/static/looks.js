// Gives a lesson's panel the class that style.css looks for, so that other notebooks stay plain.

import { isOpenLesson } from "./jupyter.js";

export async function dressLesson(panel, context) {
  await context.ready;
  panel.toggleClass("pz-lesson", isOpenLesson(context));
}
