// Saying what is loading, and what could not be fetched.

import { saveAll } from "../extensions/puzzle-lessons/static/holding.js";
import { tr } from "../extensions/puzzle-lessons/static/language.js";
import { button, element, notice } from "../extensions/puzzle-lessons/static/notices.js";

const say = notice("pz-loading", "status");
const warn = notice("pz-blocked", "alert");

let steps = 0; // one for each file; how many there will be is not known
let hasFailed = false;

export function showProgress({ state, name }) {
  steps = state === "loaded" ? 0 : steps + 1;
  if (state === "failed" && !hasFailed) showFailure(name);
  if (state === "loaded" || hasFailed) return say();
  // A bar that moved all the time would take a slow device's processor away from Python.
  const bar = element("progress", { value: steps / (steps + 6) });
  if (state === "loading") say(tr("Loading {name}", { name }), bar);
  else say(tr("Starting Python. The first visit takes longest."), bar);
}

function showFailure(name) {
  hasFailed = true;
  warn(
    element("p", {}, tr("Python could not start, because this could not be loaded:")),
    element("p", {}, element("code", {}, name)),
    element("p", {}, tr("Check the connection. If a filter blocks it, show this to your teacher.")),
    button(tr("Try again"), () => saveAll().then(() => location.reload())),
  );
}

// JupyterLite loads itself in many scripts, and only logs one that fails.
export function reportBlockedScripts() {
  const report = ({ target }) => {
    const isOurs = target instanceof HTMLScriptElement && target.src.startsWith(location.origin);
    if (isOurs) showProgress({ state: "failed", name: target.src });
  };
  addEventListener("error", report, { capture: true });
}
