// The language of the page's notices. words.js is made from the catalogues in puzzles/language/.

import { isOpenLesson } from "./jupyter.js";
import { words } from "./words.js";

let sitesLanguage;
let lessonsLanguage;

export function speak(language) {
  sitesLanguage = language;
}

// On Binder or a hub, a Japanese lesson may be open under English menus.
export function followLessonsLanguage({ shell }) {
  shell.currentChanged.connect(async () => {
    const context = shell.currentWidget?.context;
    await context?.ready;
    if (isOpenLesson(context)) lessonsLanguage = context.model.getMetadata("puzzles")?.language;
  });
}

export function tr(text, values = {}) {
  const language = sitesLanguage ?? lessonsLanguage ?? document.documentElement.lang.slice(0, 2);
  return (words[language]?.[text] ?? text).replace(/{(\w+)}/g, (_, name) => values[name]);
}
