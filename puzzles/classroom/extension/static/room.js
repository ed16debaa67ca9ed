// On a narrow screen, the list of files would leave no room for the lesson.

import { isOpenLesson } from "./jupyter.js";

const NARROW = 760; // px

export function makeRoom({ shell, restored }) {
  async function closeFileList() {
    const context = shell.currentWidget?.context;
    await context?.ready;
    if (window.innerWidth < NARROW && isOpenLesson(context)) shell.collapseLeft();
  }

  restored.then(closeFileList);
  shell.currentChanged.connect(closeFileList);
}
